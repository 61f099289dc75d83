#pragma once

#include "course/route.hpp"
#include "game/physics/chassis.hpp"
#include "game/physics/controls.hpp"

namespace camber {

/// What the robot wants of the car at this moment.
struct Intent {
    double curvature = 0.0;    ///< 1/m to the right.
    double speed = 0.0;        ///< m/s
    double acceleration = 0.0; ///< m/s²: how fast that speed is changing.
    double speedGain = 3.0;    ///< 1/s: how hard it goes after that speed.
};

/// The controls that carry an intent out, in the car's handling model.
[[nodiscard]] Controls controlsFor(const Intent& intent, const Chassis& chassis, const Station& station,
                                   const PointCar& car);

} // namespace camber
