#pragma once

#include "trackformat/layout.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <cmath>
#include <functional>
#include <span>

namespace camber::editor {

/// To the nearest multiple of `increment`. For one such as 0.1 or 5, the result prints with no stray digits.
[[nodiscard]] inline double roundedTo(double value, double increment) {
    const double multiple = std::round(value / increment);
    return (increment < 1.0 ? multiple / std::round(1.0 / increment) : multiple * increment) +
           0.0; // Adding turns -0 into 0.
}

/// To the millimetre, so that the results of arithmetic read well in a file.
[[nodiscard]] inline double rounded(double metres) {
    return roundedTo(metres, 0.001);
}

[[nodiscard]] inline glm::dvec3 rounded(const glm::dvec3& position) {
    return {rounded(position.x), rounded(position.y), rounded(position.z)};
}

/// Rounded only along the axes that it moves on, so that the other numbers stay as they were typed.
[[nodiscard]] inline glm::dvec3 shifted(const glm::dvec3& position, const glm::dvec3& offset) {
    return glm::mix(position, rounded(position + offset), glm::notEqual(offset, glm::dvec3(0.0)));
}

/// The multiple of 360 nearest to a bank. After a corkscrew, level road has a bank of 360.
[[nodiscard]] inline double wholeTurns(double degrees) {
    return roundedTo(degrees, 360.0);
}

[[nodiscard]] inline glm::dvec3 flattened(const glm::dvec3& vector) {
    return {vector.x, 0.0, vector.z};
}

[[nodiscard]] inline double planDistance(const glm::dvec3& from, const glm::dvec3& to) {
    return glm::length(flattened(to - from));
}

/// The unit vector along `vector` as the plan shows it; east if it is upright.
[[nodiscard]] inline glm::dvec3 headingOf(const glm::dvec3& vector) {
    const double length = glm::length(flattened(vector));
    return length > 0.0 ? flattened(vector) / length : glm::dvec3(1.0, 0.0, 0.0);
}

[[nodiscard]] inline glm::dvec3 rightOf(const glm::dvec3& heading) {
    return {-heading.z, 0.0, heading.x};
}

/// Radians from one direction to another on the plan; positive to the right.
[[nodiscard]] inline double turnBetween(const glm::dvec3& in, const glm::dvec3& out) {
    return std::atan2(glm::dot(headingOf(out), rightOf(headingOf(in))), glm::dot(headingOf(out), headingOf(in)));
}

/// From 0 up to 360, to a tenth of a degree.
[[nodiscard]] inline double normalHeading(double degrees) {
    const double tenths = roundedTo(degrees, 0.1);
    return roundedTo(tenths - 360.0 * std::floor(tenths / 360.0), 0.1);
}

[[nodiscard]] inline Bounds unionOf(const Bounds& first, const Bounds& second) {
    return {glm::min(first.low, second.low), glm::max(first.high, second.high)};
}

/// A layout with too few corners to close is still being drawn, whatever it says.
[[nodiscard]] inline bool isLap(const Layout& layout) {
    return layout.closed && layout.corners.size() >= 3;
}

/// What a corner's radius must be for the road to pass through it.
[[nodiscard]] inline std::optional<double> noRoundingIn(const Layout& layout) {
    return layout.radius > 0.0 ? std::optional(0.0) : std::nullopt;
}

[[nodiscard]] inline bool isOnLand(const Layout& layout) {
    return groundKindOf(layout) != GroundKind::Sky;
}

/// Radians that the lines to a corner's neighbours turn on the plan: positive to the right, and 0 at an open end.
[[nodiscard]] double turnAt(const Layout& layout, std::size_t corner);
[[nodiscard]] double turnAt(std::span<const Corner> corners, bool wraps, std::size_t corner);

/// Moves every corner, ground point and object to where `moved` says. Objects beside the road follow by themselves.
void movePlaces(Layout& layout, const std::function<glm::dvec3(const glm::dvec3&)>& moved);

/// The smallest of 1, 2, 5, 10, 20 and so on, up or down, that is at least `min`.
[[nodiscard]] double niceInterval(double min);

} // namespace camber::editor
