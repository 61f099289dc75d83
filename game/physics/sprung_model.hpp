#pragma once

#include "game/physics/drivetrain.hpp"
#include "game/physics/suspension.hpp"

namespace camber {

/// What `sim` and `arcade` share: a free body on four springs.
class SprungModel {
public:
    explicit SprungModel(const Chassis& chassis) : suspension_(chassis) {}

    void settle(Chassis& chassis, const CollisionWorld& world);
    void move(Chassis& chassis, const CollisionWorld& world);

protected:
    /// The steering's position after this time step, from -1 to 1.
    static double steer(Chassis& chassis, const Controls& controls);
    DriveDemand runEngine(Chassis& chassis, const Controls& controls);
    void carry(Chassis& chassis) const;

private:
    Suspension suspension_;
    Drivetrain drivetrain_;
};

} // namespace camber
