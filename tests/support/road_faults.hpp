#pragma once

#include "trackformat/track.hpp"

#include <string>
#include <vector>

namespace camber::test {

/// How the road breaks the promises of the `.trk` format; empty if it is sound. Shares no code with the smoother.
[[nodiscard]] std::vector<std::string> roadFaults(const Track& track);

/// In the layout's coordinates.
[[nodiscard]] glm::dvec3 centreAt(const Track& track, std::size_t row);
[[nodiscard]] double rowLengthAt(const Track& track, std::size_t row);
/// Degrees from level, for an upright row.
[[nodiscard]] double bankAt(const Track& track, std::size_t row);
[[nodiscard]] double degreesBetween(const glm::dvec3& a, const glm::dvec3& b);

} // namespace camber::test
