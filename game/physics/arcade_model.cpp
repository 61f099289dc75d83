#include "game/physics/arcade_model.hpp"

#include "game/physics/steering.hpp"

#include <algorithm>

namespace camber {
namespace {

/// The road under the car, and how well the car holds it.
struct Footing {
    Vec3 up;
    Vec3 forward;
    Vec3 right;
    double grip;    ///< The surface's.
    double support; ///< The load as a multiple of the car's weight.
};

Footing footingOf(const Chassis& chassis) {
    const Vec3 up = chassis.groundNormal();
    const Vec3 forward = unitOr(flattened(chassis.body.forward(), up), chassis.body.forward());
    return {up, forward, glm::cross(forward, up), chassis.surfaceGrip(),
            chassis.load() / (chassis.body.mass() * kGravity)};
}

void driveAndBrake(Chassis& chassis, const Footing& footing, const DriveDemand& demand, double handbrake) {
    constexpr double kReverseShare = 0.25;   // Of the top speed.
    constexpr double kHandbrakeShare = 0.22; // Of the brakes.
    constexpr double kCoasting = 0.8;        // m/s²
    const CarSpec& spec = chassis.spec();
    const double mass = chassis.body.mass();
    const double traction = std::min(1.0, 2.0 * footing.support);
    const double speed = glm::dot(chassis.body.velocity, footing.forward);
    double resistance = 0.0;
    for (const WheelState& wheel : chassis.state.wheels) {
        resistance += spec.rollingResistanceOn(wheel.surface) * wheel.load;
    }

    const double direction = chassis.state.gear < 0 ? -1.0 : 1.0;
    const double pace = std::max(0.0, speed * direction) / (direction < 0.0 ? kReverseShare : 1.0);
    const double losses = spec.dragFactor() * squared(speed) + spec.wheels.rollingResistance * mass * kGravity;
    const double thrust = std::max(0.0, mass * arcadeAcceleration(spec.arcade, pace, footing.grip) + losses);
    chassis.apply(&Forces::acceleration, footing.forward * (direction * demand.throttle * traction * thrust));

    const double braking = std::max(demand.brake, kHandbrakeShare * handbrake) * spec.arcade.braking * footing.grip;
    const double coasting = (1.0 - demand.throttle) * kCoasting * footing.grip;
    const double limit = resistance + mass * traction * std::max(braking, coasting);
    const double toStop = -mass * glm::dot(chassis.body.velocity, footing.forward) * kTimeStepsPerSecond;
    chassis.apply(&Forces::friction, footing.forward * std::clamp(toStop, -limit, limit));
}

void turn(Chassis& chassis, const Footing& footing, double steer, double handbrake) {
    constexpr double kHandbrakeYaw = 0.55;    // The handbrake adds this share to the yaw rate.
    constexpr double kStraightening = 2.5;    // Radians a second for each radian of slide.
    constexpr double kYawAcceleration = 14.0; // Radians a second², at most; so a hit still spins the car.
    const ArcadeSpec& spec = chassis.spec().arcade;
    RigidBody& body = chassis.body;
    const double speed = glm::dot(body.velocity, footing.forward);
    const double sideways = glm::dot(body.velocity, footing.right);
    const bool sliding = chassis.state.drifting;

    double wanted = arcadeYawRate(spec, steer, speed) * (1.0 + kHandbrakeYaw * handbrake);
    if (sliding) {
        // It fades out at a standstill, where it would feed on the pivot that it makes.
        constexpr double kFullAbove = 5.0; // m/s
        wanted += kStraightening * std::atan2(sideways, std::abs(speed)) * std::clamp(speed / kFullAbove, -1.0, 1.0);
    }
    const double yawRate = -glm::dot(body.angularVelocity, footing.up);
    const double maxChange = kYawAcceleration * kTimeStep * std::min(1.0, 2.0 * footing.support);
    const double change = std::clamp(wanted - yawRate, -maxChange, maxChange);
    body.angularVelocity -= footing.up * change;

    // The point that does not slide is the centre, or with the handbrake the front axle.
    const double pivot = -chassis.restingHubs[0].z * handbrake;
    const double toGrip = -body.mass() * (sideways + (yawRate + change) * pivot) * kTimeStepsPerSecond;
    const double grip = glm::mix(sliding ? spec.driftGrip : spec.sideGrip, spec.driftGrip, handbrake);
    const double limit = grip * footing.grip * chassis.load();
    chassis.apply(&Forces::turning, footing.right * std::clamp(toGrip, -limit, limit));
}

/// The yaw is imposed, so the energy that it takes must come out of the car's speed.
void payForTurning(Chassis& chassis, const Footing& footing, double energyBefore) {
    const double gain = chassis.body.kineticEnergy() - energyBefore;
    const double speed = glm::dot(chassis.body.velocity, footing.forward);
    if (gain > 0.0) {
        const double left = std::sqrt(std::max(0.0, squared(speed) - 2.0 * gain * chassis.body.inverseMass()));
        const double change = std::copysign(left, speed) - speed;
        chassis.apply(&Forces::friction, footing.forward * (change * chassis.body.mass() * kTimeStepsPerSecond));
    }
}

} // namespace

double arcadeYawRate(const ArcadeSpec& spec, double steer, double speed) {
    const double radius = spec.turningRadius / std::cos(steer * glm::radians(spec.turningAngle));
    const double share = std::min(1.0, 2.0 * std::abs(speed) / spec.topSpeed);
    const double limit = glm::radians(glm::mix(spec.maxYawRate, spec.minYawRate, share));
    return std::clamp(steer * speed / radius, -limit, limit);
}

double arcadeAcceleration(const ArcadeSpec& spec, double speed, double grip) {
    return spec.acceleration * std::min(1.0 - squared(speed / spec.topSpeed), 1.5 * grip);
}

void ArcadeModel::drive(Chassis& chassis, const Controls& controls) {
    const double steering = steer(chassis, controls);
    turnFrontWheels(chassis, steering * glm::radians(chassis.spec().arcade.turningAngle));
    const DriveDemand demand = runEngine(chassis, controls);
    chassis.state.engineLoad = demand.throttle;
    carry(chassis);

    const Footing footing = footingOf(chassis);
    if (footing.support > 0.0) {
        driveAndBrake(chassis, footing, demand, controls.handbrake);
        const double energy = chassis.body.kineticEnergy();
        turn(chassis, footing, steering, controls.handbrake);
        payForTurning(chassis, footing, energy);
    }

    const double speed = glm::dot(chassis.body.velocity, footing.forward);
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        WheelState& wheel = chassis.state.wheels[i];
        const bool locked = !isFrontWheel(i) && controls.handbrake > 0.5;
        wheel.spinRate = speed / chassis.spec().wheels.radius;
        const bool skids = wheel.grounded && (chassis.state.drifting || (locked && std::abs(speed) > 1.0));
        wheel.skid = skids ? (isFrontWheel(i) ? 0.4 : 1.0) : 0.0;
    }
}

} // namespace camber
