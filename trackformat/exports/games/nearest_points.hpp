#pragma once

#include "trackformat/exports/race_marks.hpp"

#include <glm/vec2.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace camber {

/// Finds a line's nearest points in plan. It is quickest when each place asked about is near the last.
class NearestPoints {
public:
    /// The square of the distance in metres, and the point's index.
    using Found = std::pair<float, std::int32_t>;

    NearestPoints(const DrivingLine& line, std::size_t count);

    /// Nearest first. Valid until the next call.
    const std::vector<Found>& to(const glm::vec2& place);

private:
    std::vector<glm::vec2> points_;
    std::vector<std::pair<glm::vec2, float>> discs_; ///< The centre and radius of each run of points.
    std::vector<Found> found_;
};

} // namespace camber
