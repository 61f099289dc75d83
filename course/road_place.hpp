#pragma once

#include <cstddef>

namespace camber {

/// Where something is, as measured along a road.
struct RoadPlace {
    std::size_t road = 0;  ///< Which of the track's roads; 0 is the main one.
    double distance = 0.0; ///< m along its centre line.
    double offset = 0.0;   ///< m to the right of that line.

    bool operator==(const RoadPlace&) const = default;
};

} // namespace camber
