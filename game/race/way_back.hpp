#pragma once

#include "course/branch_map.hpp"
#include "course/route.hpp"
#include "game/physics/chassis.hpp"
#include "game/physics/controls.hpp"

namespace camber {

/// Drives a robot's car from the land back onto the road, and turns it to face the right way.
class WayBack {
public:
    /// `route` and `car` are the robot's. `here` is the station that the race has it abreast of.
    [[nodiscard]] Controls drive(const Chassis& chassis, const CollisionWorld& world, const BranchMap& map,
                                 const Route& route, const PointCar& car, long here);

    /// Whether a car has left the road, or has spun on it.
    [[nodiscard]] static bool isNeeded(const CarState& state, const Station& here);
    [[nodiscard]] static bool isDone(const CarState& state, const Station& here);

private:
    long goal_ = 0; ///< The station that it makes for.
    double secondsToRethink_ = 0.0;
    double secondsBlocked_ = 0.0;
    double secondsToReverse_ = 0.0;
};

} // namespace camber
