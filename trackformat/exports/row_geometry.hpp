#pragma once

#include "trackformat/track.hpp"

#include <glm/geometric.hpp>

namespace camber {

/// The way that the road runs from a row to the next; of unit length.
[[nodiscard]] inline glm::vec3 forwardAt(const Track& track, std::size_t row) {
    return glm::normalize(track.centre(row + 1) - track.centre(row));
}

/// m. A hairpin shortens the inner half of a row, so the longer half counts.
[[nodiscard]] inline float widthAt(const Track& track, std::size_t row) {
    return 2.0F * std::max(glm::distance(track.left(row), track.centre(row)),
                           glm::distance(track.right(row), track.centre(row)));
}

} // namespace camber
