// Geometry in plan.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace camber {

/// A point as seen from above: x and z.
[[nodiscard]] inline glm::dvec2 planOf(const glm::dvec3& point) {
    return {point.x, point.z};
}

/// Twice the signed area of the triangle that two vectors span.
[[nodiscard]] inline double crossOf(const glm::dvec2& first, const glm::dvec2& second) {
    return first.x * second.y - first.y * second.x;
}

} // namespace camber
