#pragma once

#include "course/route.hpp"

namespace camber {

/// What becomes of a car that leaves a lip.
struct Arc {
    bool clears = false;
    long landing = 0;            ///< The station where it comes down, or passes under the road.
    double beyond = 0.0;         ///< m from the gap's far side to there.
    std::vector<Vec3> path = {}; ///< Of its footprint.
};

[[nodiscard]] Arc arcFrom(const Route& route, long lip, const PointCar& car, double speed);

/// From the slowest take-off that clears the gap to the one that the robot aims for, which lands well past the edge.
/// The minimum is infinite if no speed clears it.
[[nodiscard]] SpeedRange jumpSpeeds(const Route& route, long lip, const PointCar& car);

} // namespace camber
