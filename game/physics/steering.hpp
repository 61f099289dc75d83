#pragma once

#include "game/physics/chassis.hpp"

namespace camber {

/// The front wheels' angle is centre + steer × reach, in radians to the right.
struct SteeringRange {
    double centre = 0.0;
    double reach = 0.0;
};

/// For `sim` with aids: full steer asks for no more than the tyres can give, and the wheels lean into a slide as a
/// real car's do when the driver lets go.
[[nodiscard]] SteeringRange aidedSteering(const Chassis& chassis);

/// One time step's move from the steering's position to the one asked for, so that a tap on a key is a small turn.
[[nodiscard]] double easedSteer(double steer, double wanted);

/// Turns the inner wheel further than the outer, so that neither scrubs.
void turnFrontWheels(Chassis& chassis, double angle);

} // namespace camber
