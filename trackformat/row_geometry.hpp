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

/// m: the width that the road was given, which is not always the row's length. A hairpin moves a row's inner end,
/// and at level 0 a row is a mitre.
[[nodiscard]] float widthAt(const Track& track, std::size_t row);

/// The road's width as a share of the length of the mitre that joins two straight steps, given their unit directions.
[[nodiscard]] float mitreNarrowing(const glm::vec3& in, const glm::vec3& out);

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
