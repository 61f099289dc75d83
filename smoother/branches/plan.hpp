// Seen from above: x is east, and y is the world's z.
#pragma once

#include "course/vectors.hpp"
#include "trackformat/from_above.hpp"
#include "trackformat/trackside.hpp"

#include <glm/vec2.hpp>

#include <cmath>

namespace camber::branches {

using Vec2 = glm::dvec2;

[[nodiscard]] inline Vec2 rightOf(const Vec2& ahead) {
    return {-ahead.y, ahead.x};
}

/// Positive if `other` points to the right of `ahead`.
[[nodiscard]] inline double rightward(const Vec2& ahead, const Vec2& other) {
    return glm::dot(rightOf(ahead), other);
}

/// Radians, whichever way.
[[nodiscard]] inline double angleBetween(const Vec2& a, const Vec2& b) {
    return std::abs(std::atan2(rightward(a, b), glm::dot(a, b)));
}

/// Of unit length. What is vertical heads east.
[[nodiscard]] inline Vec2 headingOf(const Vec3& direction) {
    return planOf(unitOr({direction.x, 0.0, direction.z}, {1.0, 0.0, 0.0}));
}

/// -1 for the left, and 1 for the right.
[[nodiscard]] constexpr int signOf(std::size_t side) {
    return side == kLeftSide ? -1 : 1;
}

[[nodiscard]] constexpr std::size_t sideOf(double rightwardOffset) {
    return rightwardOffset < 0.0 ? kLeftSide : kRightSide;
}

} // namespace camber::branches
