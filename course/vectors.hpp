#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include <cmath>

namespace camber {

/// Doubles, since a float is coarser than a suspension needs 100 km from the origin.
using Vec3 = glm::dvec3;

/// The unit vector along `vector`, or `fallback` if it has no length.
[[nodiscard]] inline Vec3 unitOr(const Vec3& vector, const Vec3& fallback) {
    const double square = glm::dot(vector, vector);
    return square > 1e-24 ? vector * (1.0 / std::sqrt(square)) : fallback;
}

/// What is left of `vector` in the plane with this unit normal.
[[nodiscard]] inline Vec3 flattened(const Vec3& vector, const Vec3& normal) {
    return vector - normal * glm::dot(vector, normal);
}

[[nodiscard]] constexpr double squared(double value) {
    return value * value;
}

/// Some unit vector at right angles to this one.
[[nodiscard]] inline Vec3 perpendicularTo(const Vec3& unit) {
    return glm::normalize(std::abs(unit.x) < 0.7 ? flattened({1.0, 0.0, 0.0}, unit) : flattened({0.0, 0.0, 1.0}, unit));
}

} // namespace camber
