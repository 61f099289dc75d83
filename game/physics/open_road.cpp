#include "game/physics/open_road.hpp"

namespace camber {
namespace {

/// Counter-clockwise, from the back left.
std::array<glm::vec3, 4> cornersOfPatch(const Track& track, std::size_t step) {
    constexpr double kInset = 0.05;   // m
    constexpr double kOverhang = 0.2; // m
    const auto cornerAt = [](const Vec3& edge, const Vec3& across, const Vec3& otherEnd) {
        return glm::vec3(edge + kInset * unitOr(across - edge, Vec3(0.0)) +
                         kOverhang * unitOr(edge - otherEnd, Vec3(0.0)));
    };
    const std::size_t next = step + 1;
    return {cornerAt(track.left(step), track.right(step), track.left(next)),
            cornerAt(track.right(step), track.left(step), track.right(next)),
            cornerAt(track.right(next), track.left(next), track.right(step)),
            cornerAt(track.left(next), track.right(next), track.left(step))};
}

} // namespace

OpenRoad::OpenRoad(const Track& track, const TriangleTree& meshes, const SceneryCollider& scenery)
    : patches_(track.stepCount()) {
    for (std::size_t step = 0; step < patches_.size(); ++step) {
        const std::array<glm::vec3, 4> corners = cornersOfPatch(track, step);
        Patch& patch = patches_[step];
        patch.isOpen = true;
        Box around;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            patch.edges[i] = {corners[i], corners[(i + 1) % 4]};
            patch.isOpen = patch.isOpen && patch.edges[i].leftOf(corners[(i + 2) % 4]) > 0.0; // It is convex.
            around.add(corners[i]);
        }
        around.add(track.centre(step));
        around.add(track.centre(step + 1));
        around = around.grown(kHeadroom);
        const PlanTriangle back = inPlan({corners[0], corners[1], corners[2]});
        const PlanTriangle front = inPlan({corners[2], corners[3], corners[0]});
        const auto closeIfUnder = [&](const StaticTriangle& triangle) {
            const PlanTriangle other = inPlan(triangle.corners);
            patch.isOpen = patch.isOpen && !overlap(back, other) && !overlap(front, other);
        };
        meshes.search([&](const Box& box) { return patch.isOpen && box.overlaps(around); }, closeIfUnder);
        scenery.search(around, [&](const SolidObject& object) { object.search(around, closeIfUnder); });
    }
}

} // namespace camber
