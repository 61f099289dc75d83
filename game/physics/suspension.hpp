#pragma once

#include "game/physics/chassis.hpp"

namespace camber {

/// Springs, dampers, anti-roll bars and bump stops: how `sim` and `arcade` stand on the road.
class Suspension {
public:
    explicit Suspension(const Chassis& chassis);

    /// Casts the four rays from where the body is now.
    static void castWheels(Chassis& chassis, const CollisionWorld& world);

    /// Applies gravity, the air, boost pads and the suspension for one time step, and sets each wheel's load.
    void carry(Chassis& chassis) const;

private:
    void pushSprings(Chassis& chassis) const;
    static void holdOnBumpStops(Chassis& chassis);

    std::array<double, kWheelCount> fullForce_; ///< N from each spring, fully compressed.
    double damper_;                             ///< N·s/m
};

} // namespace camber
