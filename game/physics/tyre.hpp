#pragma once

#include "game/physics/chassis.hpp"

namespace camber {

/// Force as a share of the load, at a slip in multiples of the curve's peak slip.
[[nodiscard]] double gripAt(const GripCurve& curve, double slip);

/// A wheel's hold on the road in `sim`: two velocity constraints, forward and sideways, that share one friction
/// budget. They are as soft as the grip curve says, which at a standstill is not at all, so a parked car stays put.
class Tyre {
public:
    /// Reads the slip, before any force of this time step has moved the body.
    void measure(const Chassis& chassis, std::size_t wheel);

    /// The most torque, in N·m, that leaves grip for cornering. `direction` is 1 to turn the wheel forwards and -1
    /// backwards; the slip allowed is at least `leastSlip` and at most `mostSlip`, in multiples of the peak's.
    [[nodiscard]] double usableTorque(const Chassis& chassis, double direction, double leastSlip,
                                      double mostSlip) const;
    /// The torque, in N·m forwards, that brings the wheel to a spin rate in one time step.
    [[nodiscard]] double torqueToSpinAt(const Chassis& chassis, double spinRate) const;
    [[nodiscard]] double roadSpeed() const { return roadSpeed_; } ///< m/s forwards.

    /// Sets up the constraints for the wheel's load and its torques in N·m, and starts from the last time step's
    /// answer.
    void prepare(Chassis& chassis, double driveTorque, double brakeTorque);
    void solve(RigidBody& body);
    /// Sets the wheel's spin and skid, and books the forces.
    void finish(Chassis& chassis) const;

private:
    struct Axis {
        Vec3 direction = {0.0, 0.0, 0.0};
        Vec3 lever = {0.0, 0.0, 0.0};
        Vec3 spin = {0.0, 0.0, 0.0}; ///< The body's, for each N·s.
        double response = 0.0;       ///< m/s for each N·s.
        double softness = 0.0;       ///< m/s of slip for each N·s.
        double slip = 0.0;           ///< m/s, divided by the peak slip.
        double limit = 0.0;          ///< N·s
        double impulse = 0.0;        ///< N·s

        [[nodiscard]] double speedOf(const RigidBody& body) const {
            return glm::dot(direction, body.velocity) + glm::dot(lever, body.angularVelocity);
        }
        void push(RigidBody& body, double amount) const {
            body.velocity += direction * (amount * body.inverseMass());
            body.angularVelocity += spin * amount;
        }
    };

    Axis forward_;
    Axis sideways_;
    std::size_t wheel_ = 0;
    bool gripping_ = false;
    bool driven_ = false;
    double roadSpeed_ = 0.0;
    double slip_ = 0.0; ///< Both ways together, in multiples of the peak's.
    // The wheel is treated as a mass at its rim.
    double rimSpeed_ = 0.0;    ///< m/s, once the drive has acted.
    double rimResponse_ = 0.0; ///< m/s for each N·s.
    double brakeHold_ = 0.0;   ///< m/s that the brake can take off the rim in this time step.
};

} // namespace camber
