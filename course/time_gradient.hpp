#pragma once

#include "course/line.hpp"

namespace camber {

/// What the line at one station costs in time, all else being as it is.
struct StationCost {
    double squaredSpeed = 0.0; ///< m²/s²
    double perCurvature = 0.0; ///< s for each 1/m by which the line bends more there.
    double perMetre = 0.0;     ///< s for each metre by which the step to the next station is longer.
};

struct TimeGradient {
    double seconds = 0.0;
    std::vector<StationCost> costs = {};
};

/// The time that a car takes along a line, and its gradient. Speeds come from a pass backward for the brakes
/// and one forward for the engine; going back through both carries each station's share of the time to the bend that
/// set its speed, as in reverse-mode differentiation. So it takes linear time.
[[nodiscard]] TimeGradient timeGradientOf(const Line& line, const PointCar& car);

} // namespace camber
