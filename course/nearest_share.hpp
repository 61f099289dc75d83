#pragma once

#include <glm/geometric.hpp>

#include <algorithm>

namespace camber {

/// How far a point lies along the line through two others: 0 abreast of `from`, and 1 of `to`. It is 0 if they
/// coincide.
template <typename Vector>
[[nodiscard]] double shareAbreast(const Vector& point, const Vector& from, const Vector& to) {
    const Vector chord = to - from;
    const double square = glm::dot(chord, chord);
    return square > 0.0 ? glm::dot(point - from, chord) / square : 0.0;
}

/// Likewise, of the nearest point between the two.
template <typename Vector>
[[nodiscard]] double nearestShare(const Vector& point, const Vector& from, const Vector& to) {
    return std::clamp(shareAbreast(point, from, to), 0.0, 1.0);
}

} // namespace camber
