#pragma once

#include "trackformat/track.hpp"

#include <glm/geometric.hpp>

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

} // namespace camber
