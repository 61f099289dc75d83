#pragma once

#include "course/route.hpp"

#include <cstddef>
#include <vector>

namespace camber::trackside {

/// Where a car slows hard for a bend.
struct BrakingZone {
    double turnIn = 0.0;    ///< m along the lap.
    double apex = 0.0;      ///< Likewise.
    double runUp = 0.0;     ///< m of fairly straight road before the turn-in.
    double speedLost = 0.0; ///< m/s
    std::size_t outside = kRightSide;
};

/// Of a planned lap; the heaviest first.
[[nodiscard]] std::vector<BrakingZone> brakingZonesOf(const Route& lap);

} // namespace camber::trackside
