// Shapes as they are seen from above.
#pragma once

#include "course/vectors.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <cstddef>

namespace camber {

/// The line through two points. The other way round it gives the very same numbers with their signs changed, so no
/// point lies outside both of two shapes that share an edge.
class PlanLine {
public:
    PlanLine() = default;
    PlanLine(const Vec3& from, const Vec3& to)
        : byX_(to.z - from.z), byZ_(from.x - to.x), constant_(to.x * from.z - from.x * to.z) {}

    /// Positive for a point on its left. Not to scale.
    [[nodiscard]] double leftOf(const Vec3& point) const { return leftward(point) + constant_; }
    /// What a move adds to that.
    [[nodiscard]] double leftward(const Vec3& move) const { return byX_ * move.x + byZ_ * move.z; }

private:
    double byX_ = 0.0;
    double byZ_ = 0.0;
    double constant_ = 0.0;
};

/// Whether a point lies in the convex shape whose edges go counter-clockwise, or on its outline.
template <std::size_t Count>
[[nodiscard]] bool encloses(const std::array<PlanLine, Count>& edges, const Vec3& point) {
    bool inside = true;
    for (const PlanLine& edge : edges) {
        inside &= edge.leftOf(point) >= 0.0;
    }
    return inside;
}

/// The x and z of its corners.
using PlanTriangle = std::array<glm::dvec2, 3>;

[[nodiscard]] PlanTriangle inPlan(const std::array<glm::vec3, 3>& corners);

/// Triangles that only touch do not overlap. Either may have no area, as a wall has none.
[[nodiscard]] bool overlap(const PlanTriangle& a, const PlanTriangle& b);

} // namespace camber
