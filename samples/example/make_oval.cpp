// Builds a banked oval in code, checks it, and saves it as oval.trk.
#include "smoother/checks/checks.hpp"
#include "smoother/smooth.hpp"
#include "trackformat/trk_file.hpp"

#include <iostream>

int main() {
    camber::Layout layout = {.name = "Oval", .radius = 60.0};
    for (const glm::dvec3 position : {glm::dvec3(0, 0, 0), {400, 0, 0}, {400, 0, -200}, {0, 0, -200}}) {
        layout.corners.push_back({.position = position, .bank = -12.0});
    }
    try {
        const camber::SmoothedRoad road = camber::smooth(layout, {.level = 6});
        for (const camber::Problem& problem : camber::findProblems(layout, road)) {
            std::cerr << camber::describe(problem) << '\n';
        }
        camber::writeTrk(road.track, "oval.trk");
        std::cout << "oval.trk is " << road.track.length() << " m long\n";
    } catch (const camber::Error& error) {
        std::cerr << camber::describe(error) << '\n';
        return 1;
    }
}
