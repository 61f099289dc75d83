#pragma once

#include "course/racing_line.hpp"

#include <span>

namespace camber {

/// A car as the others see it.
struct Rival {
    RoadPlace place = {};
    double speed = 0.0; ///< m/s along the road.
    double rank =
        0.0; ///< Of two that are level, the lower gives way. With a skill, it is the pace of its lap. 0 for a player.
    bool onRoad = true;
    Vec3 position = {0.0, 0.0, 0.0};
    double acceleration = 0.0; ///< m/s² along the road.
    Lane lane = Lane::Racing;  ///< That a robot with a skill is keeping to.
};

/// What the other cars leave to one.
struct Room {
    double minOffset = -HUGE_VAL; ///< m to the right of the centre line.
    double maxOffset = HUGE_VAL;
    double speed = HUGE_VAL;   ///< m/s
    double acceleration = 0.0; ///< m/s²: how fast that speed is changing.
};

/// Follows at a distance, keeps clear of a car alongside and drops behind it, and goes round one that is much
/// slower. Places are measured along the route, `here` is the station at `self`, and `braking` is in m/s².
[[nodiscard]] Room roomAmong(std::span<const Rival> cars, std::size_t self, const Route& route, long here,
                             double braking);

} // namespace camber
