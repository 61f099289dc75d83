#include "game/physics/branch_roads.hpp"

#include "course/abreast.hpp"

namespace camber {
namespace {

std::vector<std::uint32_t> stepsOfTriangles(const Branch& branch) {
    const Track& way = *branch.way;
    const Mesh& surface = branch.surface;
    std::vector<std::uint32_t> steps;
    steps.reserve(surface.triangles.size());
    Abreast place;
    for (const glm::uvec3& corners : surface.triangles) {
        const Vec3 middle = (Vec3(surface.positions[corners.x]) + Vec3(surface.positions[corners.y]) +
                             Vec3(surface.positions[corners.z])) /
                            3.0;
        // Triangles come in driving order, but for a leap where the material changes.
        place = slideAlong(way, place.step, middle);
        if (glm::distance(middle, place.centre) > glm::distance(way.left(place.step), way.right(place.step))) {
            place = nearestOn(way, middle);
        }
        steps.push_back(static_cast<std::uint32_t>(place.step));
    }
    return steps;
}

} // namespace

BranchRoads::BranchRoads(const Track& track) {
    trees_.reserve(track.branches.size());
    steps_.reserve(track.branches.size());
    for (const Branch& branch : track.branches) {
        trees_.emplace_back(*branch.way);
        steps_.push_back(stepsOfTriangles(branch));
    }
}

} // namespace camber
