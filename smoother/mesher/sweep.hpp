#pragma once

#include "smoother/mesher/cross_section.hpp"
#include "smoother/mesher/roadside.hpp"

// Meshes made by drawing a cross-section along stretches of the finished road.
namespace camber::mesher {

/// Steps from `begin` up to but not `end`, on one side of the road.
struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;
    int side = 1;          ///< -1 is the left, and 1 the right.
    float beginCut = 0.0F; ///< The share of the first step that is left out,
    float endCut = 0.0F;   ///< and of the last.
};

/// Appends each longest stretch whose steps all pass the test.
template <typename Test>
void findStretches(const Track& track, int side, std::vector<Stretch>& stretches, const Test& includes) {
    const std::size_t count = track.stepCount();
    for (std::size_t step = 0; step < count; ++step) {
        const std::size_t begin = step;
        while (step < count && includes(step)) {
            ++step;
        }
        if (step > begin) {
            stretches.push_back({begin, step, side});
        }
    }
}

/// Leaves out what lies in the road's openings.
[[nodiscard]] Mesh sweep(const FinishedRoad& road, const CrossSection& section, std::span<const Stretch> stretches);

} // namespace camber::mesher
