#pragma once

#include "trackformat/track.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace camber {

/// The way that the road runs from a row to the next, or into the last; of unit length.
[[nodiscard]] inline glm::vec3 forwardAt(const Track& track, std::size_t row) {
    row = std::min(row, track.stepCount() - 1);
    return glm::normalize(track.centre(row + 1) - track.centre(row));
}

/// m. A hairpin shortens or slants the inner half of a row, so there the half that reaches further across counts.
[[nodiscard]] inline float widthAt(const Track& track, std::size_t row) {
    const glm::vec3 left = track.left(row) - track.centre(row);
    const glm::vec3 right = track.right(row) - track.centre(row);
    const float width = glm::length(left - right);
    if (glm::length(left + right) < 0.01F * width) {
        return width;
    }
    const glm::vec3 forward = forwardAt(track, row);
    return 2.0F * std::max(glm::length(glm::cross(left, forward)), glm::length(glm::cross(right, forward)));
}

/// 1/m, in the road's own plane; positive turns left. An open end has none.
[[nodiscard]] inline double curvatureAt(const Track& track, std::size_t row) {
    const std::size_t steps = track.stepCount();
    if (!track.closed && (row == 0 || row == steps)) {
        return 0.0;
    }
    const std::size_t before = (row + steps - 1) % steps;
    const std::size_t after = row % steps;
    const glm::dvec3 from = forwardAt(track, before);
    const glm::dvec3 to = forwardAt(track, after);
    const double length =
        track.distances[before + 1] - track.distances[before] + track.distances[after + 1] - track.distances[after];
    return 2.0 * std::atan2(glm::dot(glm::cross(from, to), glm::dvec3(track.up(row))), glm::dot(from, to)) / length;
}

} // namespace camber
