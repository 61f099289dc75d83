#include "game/physics/tyre.hpp"

#include <algorithm>

namespace camber {

namespace {

double rollingTorque(const CarSpec& car, const WheelState& wheel) {
    return car.rollingResistanceOn(wheel.surface) * wheel.load * car.wheels.radius;
}

} // namespace

double gripAt(const GripCurve& curve, double slip) {
    constexpr double kPlateauSlip = 4.0;
    if (slip < 1.0) {
        return curve.peak * slip * (2.0 - slip);
    }
    return glm::mix(curve.peak, curve.plateau, glm::smoothstep(1.0, kPlateauSlip, slip));
}

void Tyre::measure(const Chassis& chassis, std::size_t wheel) {
    const RigidBody& body = chassis.body;
    const WheelState& state = chassis.state.wheels[wheel];
    const TyreSpec& spec = chassis.spec().tyre(wheel);
    wheel_ = wheel;
    Vec3 axle = body.right();
    if (state.steerAngle != 0.0) {
        axle = axle * std::cos(state.steerAngle) - body.forward() * std::sin(state.steerAngle);
    }
    forward_.direction = unitOr(glm::cross(state.normal, axle), body.forward());
    sideways_.direction = glm::cross(forward_.direction, state.normal);
    const Vec3 arm = chassis.armOf(state);
    forward_.lever = glm::cross(arm, forward_.direction);
    sideways_.lever = glm::cross(arm, sideways_.direction);
    roadSpeed_ = forward_.speedOf(body);
    forward_.slip = (state.spinRate * chassis.spec().wheels.radius - roadSpeed_) / spec.forward.peakSlip;
    sideways_.slip = sideways_.speedOf(body) / spec.sideways.peakSlip;
}

double Tyre::usableTorque(const Chassis& chassis, double direction, double leastSlip, double mostSlip) const {
    constexpr double kCrawl = 3.0; // m/s; a share of less would be too little slip to move off with.
    const double speed = std::max(std::abs(roadSpeed_), kCrawl);
    const double allowed = std::max(mostSlip * (1.0 - std::abs(sideways_.slip) / speed), leastSlip);
    const double slipSpeed = allowed * chassis.spec().tyre(wheel_).forward.peakSlip * speed;
    const double spinRate = (roadSpeed_ + direction * slipSpeed) / chassis.spec().wheels.radius;
    return std::max(0.0, direction * torqueToSpinAt(chassis, spinRate));
}

double Tyre::torqueToSpinAt(const Chassis& chassis, double spinRate) const {
    const WheelSpec& wheels = chassis.spec().wheels;
    const WheelState& state = chassis.state.wheels[wheel_];
    return (wheels.inertia * (spinRate - state.spinRate) + forward_.impulse * wheels.radius) * kTimeStepsPerSecond +
           std::copysign(rollingTorque(chassis.spec(), state), spinRate);
}

void Tyre::prepare(Chassis& chassis, double driveTorque, double brakeTorque) {
    const CarSpec& car = chassis.spec();
    const WheelState& state = chassis.state.wheels[wheel_];
    const double radius = car.wheels.radius;
    const double rimGain = radius * kTimeStep / car.wheels.inertia; // m/s for each N·m.
    rimResponse_ = rimGain * radius * kTimeStepsPerSecond;
    rimSpeed_ = state.spinRate * radius + driveTorque * rimGain;
    brakeHold_ = (brakeTorque + rollingTorque(car, state)) * rimGain;
    driven_ = std::abs(driveTorque) > brakeTorque;
    gripping_ = state.load > 0.0;
    if (!gripping_) {
        forward_.impulse = sideways_.impulse = slip_ = 0.0;
        return;
    }

    constexpr double kCreep = 0.5; // m/s; slower than this, slip is no reason to lose grip.
    const double speed = std::abs(roadSpeed_);
    const double slipSpeed = std::sqrt(squared(forward_.slip) + squared(sideways_.slip));
    slip_ = slipSpeed / std::max(speed, kCreep);
    // The line from the curve's origin to where the tyre is on it gives slip in proportion to force.
    const double give = slipSpeed < speed ? speed * speed / (2.0 * speed - slipSpeed) : slipSpeed;
    const double budget = state.load * car.gripOn(state.surface) * kTimeStep;
    const auto prepareAxis = [&](Axis& axis, const GripCurve& curve) {
        axis.spin = chassis.body.spinFrom(axis.lever);
        axis.response = chassis.body.inverseMass() + glm::dot(axis.lever, axis.spin);
        axis.limit = budget * (slip_ > 1.0 ? gripAt(curve, slip_) : curve.peak);
        axis.softness = curve.peakSlip * give / axis.limit;
        axis.impulse = std::clamp(axis.impulse, -axis.limit, axis.limit);
        axis.push(chassis.body, axis.impulse);
    };
    prepareAxis(forward_, car.tyre(wheel_).forward);
    prepareAxis(sideways_, car.tyre(wheel_).sideways);
}

void Tyre::solve(RigidBody& body) {
    if (!gripping_) {
        return;
    }
    const double ahead = forward_.speedOf(body) - forward_.impulse * forward_.response;
    const double aside = sideways_.speedOf(body) - sideways_.impulse * sideways_.response;

    // Suppose that the brake holds the wheel still. If that takes more than it has, the wheel rolls.
    double along = std::clamp(-ahead / (forward_.response + forward_.softness), -forward_.limit, forward_.limit);
    if (const double unheld = rimSpeed_ - along * rimResponse_; std::abs(unheld) > brakeHold_) {
        const double rim = rimSpeed_ - std::copysign(brakeHold_, unheld);
        along = std::clamp((rim - ahead) / (forward_.response + forward_.softness + rimResponse_), -forward_.limit,
                           forward_.limit);
    }
    double across = std::clamp(-aside / (sideways_.response + sideways_.softness), -sideways_.limit, sideways_.limit);

    const double used = squared(along * sideways_.limit) + squared(across * forward_.limit);
    if (const double budget = squared(forward_.limit * sideways_.limit); used > budget) {
        const double share = std::sqrt(budget / used);
        along *= share;
        across *= share;
    }
    forward_.push(body, along - forward_.impulse);
    sideways_.push(body, across - sideways_.impulse);
    forward_.impulse = along;
    sideways_.impulse = across;
}

void Tyre::finish(Chassis& chassis) const {
    WheelState& state = chassis.state.wheels[wheel_];
    const double unbraked = rimSpeed_ - forward_.impulse * rimResponse_;
    state.spinRate = (unbraked - std::clamp(unbraked, -brakeHold_, brakeHold_)) / chassis.spec().wheels.radius;

    constexpr double kSkidStarts = 1.2;      // Multiples of the peak slip.
    constexpr double kSkidIsFull = 3.0;      // Likewise.
    constexpr double kLeastSkidSpeed = 10.0; // Of Axis::slip: about 1 m/s.
    const bool sliding = std::abs(forward_.slip) + std::abs(sideways_.slip) > kLeastSkidSpeed;
    state.skid = sliding ? std::clamp((slip_ - kSkidStarts) / (kSkidIsFull - kSkidStarts), 0.0, 1.0) : 0.0;

    Forces& forces = chassis.state.forces;
    (driven_ ? forces.acceleration : forces.friction) += forward_.direction * (forward_.impulse * kTimeStepsPerSecond);
    forces.turning += sideways_.direction * (sideways_.impulse * kTimeStepsPerSecond);
}

} // namespace camber
