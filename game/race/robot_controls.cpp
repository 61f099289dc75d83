#include "game/race/robot_controls.hpp"

#include "game/physics/arcade_model.hpp"
#include "game/physics/drifter_model.hpp"
#include "game/physics/steering.hpp"

namespace camber {
namespace {

/// Radians from where the car points to where it is going; positive to the right.
double slideAngle(const RigidBody& body) {
    return std::atan2(glm::dot(body.velocity, body.right()), std::max(glm::dot(body.velocity, body.forward()), 1.0));
}

/// The slip at which a tyre gives a force, as a share of its load: the rising part of its curve, read backwards.
double slipFor(const GripCurve& curve, double force) {
    return std::copysign(curve.peakSlip * (1.0 - std::sqrt(std::max(0.0, 1.0 - std::abs(force) / curve.peak))), force);
}

double steerSim(const Intent& intent, const Chassis& chassis, double speed) {
    constexpr double kYawGain = 2.0; // Of the angle that the missing yaw rate would need.
    const CarSpec& spec = chassis.spec();
    const RigidBody& body = chassis.body;
    // Asking for much more yaw than the grip can follow only starts a spin.
    const double support = std::max(chassis.load() * body.inverseMass(), 0.5 * kGravity);
    const double hold = chassis.surfaceGrip() * support;
    const double grip = 1.25 * spec.frontTyres.sideways.peak * hold;
    const double lean = kGravity * body.right().y;
    const double side = std::clamp(intent.turning * squared(speed) + lean, -grip, grip);
    const double yawRate = (side - lean) / speed;
    const double missing = yawRate + glm::dot(body.angularVelocity, body.up());

    const SteeringRange aided = aidedSteering(chassis);
    const double mostForce = std::min(spec.frontTyres.sideways.peak, spec.backTyres.sideways.peak);
    const double force = std::clamp(side / hold, -mostForce, mostForce);
    const double understeer = slipFor(spec.frontTyres.sideways, force) - slipFor(spec.backTyres.sideways, force);
    const double angle = std::atan(spec.wheels.wheelbase * yawRate / speed) + understeer +
                         kYawGain * missing * spec.wheels.wheelbase / std::max(speed, 12.0);
    const double steer = std::clamp(angle / aided.reach, -1.0, 1.0);
    return chassis.setup.aids ? steer : (aided.centre + steer * aided.reach) / glm::radians(spec.wheels.steeringLock);
}

double steerArcade(const Intent& intent, const ArcadeSpec& spec) {
    // The radius depends on the steer a little; three rounds are near enough.
    double steer = 0.0;
    for (int round = 0; round < 3; ++round) {
        const double radius = spec.turningRadius / std::cos(steer * glm::radians(spec.turningAngle));
        steer = std::clamp(intent.turning * radius, -1.0, 1.0);
    }
    return steer;
}

/// The model's turn moves a notch either way, or snaps to nothing. This takes whichever comes nearest.
double steerDrifter(const Intent& intent, const Chassis& chassis, double speed) {
    // A notch does more at speed, so only a higher gain keeps a small error from going unanswered.
    const double slideGain = 2.0 + 0.14 * speed; // 1/s
    const DrifterSpec& spec = chassis.spec().drifter;
    const double bite = drifterGrip(spec, chassis.surfaceGrip()) * kDrifterTicksPerSecond; // 1/s
    const double courseRate = intent.turning * speed;
    const double yawRate = courseRate + slideGain * (courseRate / bite + slideAngle(chassis.body));
    const double wanted = glm::degrees(yawRate / speed) * 10.0 * kDrifterUnitMetres;
    const double turn = chassis.state.steering * spec.maxTurn;
    const double way = wanted > turn ? 1.0 : -1.0;
    return std::abs(wanted) < std::abs(turn + way * spec.turnStep - wanted) ? 0.0 : way;
}

/// With no aids, the robot lifts by itself as a tyre nears its peak slip.
double gripLeft(const Chassis& chassis, double speed, double direction) {
    double worst = 0.0;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        const WheelState& wheel = chassis.state.wheels[i];
        const double rolling = glm::dot(chassis.body.velocityAt(chassis.armOf(wheel)), chassis.body.forward());
        const double slip =
            direction * (wheel.spinRate * chassis.spec().wheels.radius - rolling) / std::max(speed, 5.0);
        worst = std::max(worst, slip / chassis.spec().tyre(i).forward.peakSlip);
    }
    return std::clamp(2.0 * (1.0 - worst), 0.0, 1.0);
}

void pressPedals(const Intent& intent, const Chassis& chassis, const Station& station, const PointCar& car,
                 Controls& controls) {
    constexpr double kSpeedGain = 3.0; // 1/s
    const double speed = glm::dot(chassis.body.velocity, chassis.body.forward());
    const Surface surface = station.road.span.surface;
    const double wanted = intent.acceleration + kSpeedGain * (intent.speed - speed) - car.coasting(station, speed);
    controls.throttle = std::clamp(wanted / std::max(car.fullThrottle(surface, speed), 0.1), 0.0, 1.0);
    controls.brake = std::clamp(-wanted / car.fullBrake(surface), 0.0, 1.0);
    if (chassis.setup.handling == Handling::Sim) {
        // Lift as the tail steps out.
        const double slide = std::abs(aidedSteering(chassis).centre) / chassis.spec().backTyres.sideways.peakSlip;
        controls.throttle *= std::clamp(1.0 - slide, 0.1, 1.0);
        if (!chassis.setup.aids) {
            controls.throttle = std::min(controls.throttle, 1.2 * car.driving(station, speed) /
                                                                std::max(car.fullThrottle(surface, speed), 0.1));
            controls.brake = std::min(controls.brake, 1.5 * car.braking(station, std::min(speed, station.most)) /
                                                          car.fullBrake(surface));
            controls.throttle *= gripLeft(chassis, speed, 1.0);
            controls.brake *= gripLeft(chassis, speed, -1.0);
        }
    }
}

} // namespace

Controls controlsFor(const Intent& intent, const Chassis& chassis, const Station& station, const PointCar& car) {
    const double speed = std::max(glm::length(chassis.body.velocity), 1.0);
    Controls controls;
    if (chassis.setup.handling == Handling::Drifter) {
        // Its push takes a while to build and to die away, so the pedals go by the speed to come.
        constexpr double kLead = 0.4; // s
        const double excess =
            glm::length(chassis.body.velocity) - (intent.speed + kLead * std::min(intent.acceleration, 0.0));
        controls.throttle = excess < 0.0 ? 1.0 : 0.0;
        controls.brake = excess > 1.0 ? 1.0 : 0.0;
        controls.steer = steerDrifter(intent, chassis, speed);
        return controls;
    }
    pressPedals(intent, chassis, station, car, controls);
    if (chassis.state.wheelsGrounded() > 0) {
        controls.steer = chassis.setup.handling == Handling::Sim ? steerSim(intent, chassis, speed)
                                                                 : steerArcade(intent, chassis.spec().arcade);
    }
    // It never reverses: at a standstill it holds the car with the handbrake instead.
    controls.handbrake = speed <= 1.0 && controls.throttle == 0.0 ? 1.0 : 0.0;
    return controls;
}

} // namespace camber
