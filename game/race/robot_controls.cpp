#include "game/race/robot_controls.hpp"

#include "game/physics/arcade_model.hpp"
#include "game/physics/drifter_model.hpp"
#include "game/physics/steering.hpp"

namespace camber {
namespace {

constexpr double kBarelyMoving = 1.0; // m/s; nothing is divided by less.
constexpr double kMinThrust = 0.1;    // m/s²; likewise.

/// Radians from where the car points to where it is going; positive to the right.
double slideAngle(const RigidBody& body) {
    return std::atan2(glm::dot(body.velocity, body.right()),
                      std::max(glm::dot(body.velocity, body.forward()), kBarelyMoving));
}

/// The slip at which a tyre gives a force, as a share of its load: the rising part of its curve, read backwards.
double slipFor(const GripCurve& curve, double force) {
    return std::copysign(curve.peakSlip * (1.0 - std::sqrt(std::max(0.0, 1.0 - std::abs(force) / curve.peak))), force);
}

double steerSim(const Intent& intent, const Chassis& chassis, double speed) {
    constexpr double kYawGain = 2.0;               // Of the angle that the missing yaw rate would need.
    constexpr double kFullGainBelow = 12.0;        // m/s; any slower, and that angle would make it weave.
    constexpr double kMinSupport = 0.5 * kGravity; // It keeps steering over a crest.
    constexpr double kMaxGripShare = 1.25;
    const CarSpec& spec = chassis.spec();
    const RigidBody& body = chassis.body;
    // Asking for much more yaw than the grip can follow only starts a spin.
    const double support = std::max(chassis.load() * body.inverseMass(), kMinSupport);
    const double hold = chassis.surfaceGrip() * support;
    const double grip = kMaxGripShare * spec.frontTyres.sideways.peak * hold;
    const double lean = kGravity * body.right().y;
    const double side = std::clamp(intent.curvature * squared(speed) + lean, -grip, grip);
    const double yawRate = (side - lean) / speed;
    const double missing = yawRate + glm::dot(body.angularVelocity, body.up());

    const SteeringRange aided = aidedSteering(chassis);
    const double maxForce = std::min(spec.frontTyres.sideways.peak, spec.backTyres.sideways.peak);
    const double force = std::clamp(side / hold, -maxForce, maxForce);
    const double understeer = slipFor(spec.frontTyres.sideways, force) - slipFor(spec.backTyres.sideways, force);
    const double angle = std::atan(spec.wheels.wheelbase * yawRate / speed) + understeer +
                         kYawGain * missing * spec.wheels.wheelbase / std::max(speed, kFullGainBelow);
    const double steer = std::clamp(angle / aided.reach, -1.0, 1.0);
    return chassis.setup.aids ? steer : (aided.centre + steer * aided.reach) / glm::radians(spec.wheels.steeringLock);
}

double steerArcade(const Intent& intent, const ArcadeSpec& spec) {
    // The radius depends on the steer a little; three rounds are near enough.
    double steer = 0.0;
    for (int round = 0; round < 3; ++round) {
        const double radius = spec.turningRadius / std::cos(steer * glm::radians(spec.turningAngle));
        steer = std::clamp(intent.curvature * radius, -1.0, 1.0);
    }
    return steer;
}

/// The model's turn moves a notch either way, or snaps to nothing. This takes whichever comes nearest.
double steerDrifter(const Intent& intent, const Chassis& chassis, double speed) {
    // A notch does more at speed, so only a higher gain keeps a small error from going unanswered.
    constexpr double kGainAtRest = 2.0;   // 1/s
    constexpr double kGainGrowth = 0.14;  // 1/s for each m/s.
    constexpr double kTurnDivisor = 10.0; // The model's step 3.
    const double slideGain = kGainAtRest + kGainGrowth * speed;
    const DrifterSpec& spec = chassis.spec().drifter;
    const double bite = drifterGrip(spec, chassis.surfaceGrip()) * kDrifterTicksPerSecond; // 1/s
    const double courseRate = intent.curvature * speed;
    const double yawRate = courseRate + slideGain * (courseRate / bite + slideAngle(chassis.body));
    const double wanted = glm::degrees(yawRate / speed) * kTurnDivisor * kDrifterUnitMetres;
    const double turn = chassis.state.steering * spec.maxTurn;
    const double way = wanted > turn ? 1.0 : -1.0;
    return std::abs(wanted) < std::abs(turn + way * spec.turnPerTick - wanted) ? 0.0 : way;
}

/// With no aids, the robot lifts by itself as a tyre nears its peak slip.
double gripLeft(const Chassis& chassis, double speed, double direction) {
    constexpr double kMinSlipSpeed = 5.0; // m/s; as a share of less, slip is all noise.
    constexpr double kLiftsOver = 0.5;    // The last share of the peak slip.
    double worst = 0.0;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        const WheelState& wheel = chassis.state.wheels[i];
        const double rolling = glm::dot(chassis.body.velocityAt(chassis.armOf(wheel)), chassis.body.forward());
        const double slip =
            direction * (wheel.spinRate * chassis.spec().wheels.radius - rolling) / std::max(speed, kMinSlipSpeed);
        worst = std::max(worst, slip / chassis.spec().tyre(i).forward.peakSlip);
    }
    return std::clamp((1.0 - worst) / kLiftsOver, 0.0, 1.0);
}

void pressPedals(const Intent& intent, const Chassis& chassis, const Station& station, const PointCar& car,
                 Controls& controls) {
    const double speed = glm::dot(chassis.body.velocity, chassis.body.forward());
    const Surface surface = station.road.span.surface;
    const double wanted =
        intent.acceleration + intent.speedGain * (intent.speed - speed) - car.coasting(station.path, speed);
    controls.throttle = std::clamp(wanted / std::max(car.fullThrottle(surface, speed), kMinThrust), 0.0, 1.0);
    controls.brake = std::clamp(-wanted / car.fullBrake(surface), 0.0, 1.0);
    if (chassis.setup.handling == Handling::Sim) {
        // Lift as the tail steps out.
        constexpr double kMinThrottleShare = 0.1; // Shutting it altogether would brake the back wheels.
        const double slide = std::abs(aidedSteering(chassis).centre) / chassis.spec().backTyres.sideways.peakSlip;
        controls.throttle *= std::clamp(1.0 - slide, kMinThrottleShare, 1.0);
        if (!chassis.setup.aids) {
            // Of what the plan counts on, which is short of the limit.
            constexpr double kMaxDrivingShare = 1.2;
            constexpr double kMaxBrakingShare = 1.5;
            controls.throttle = std::min(controls.throttle, kMaxDrivingShare * car.driving(station.path, speed) /
                                                                std::max(car.fullThrottle(surface, speed), kMinThrust));
            controls.brake = std::min(controls.brake, kMaxBrakingShare *
                                                          car.braking(station.path, std::min(speed, station.maxSpeed)) /
                                                          car.fullBrake(surface));
            controls.throttle *= gripLeft(chassis, speed, 1.0);
            controls.brake *= gripLeft(chassis, speed, -1.0);
        }
    }
}

} // namespace

Controls controlsFor(const Intent& intent, const Chassis& chassis, const Station& station, const PointCar& car) {
    const double speed = std::max(glm::length(chassis.body.velocity), kBarelyMoving);
    Controls controls;
    if (chassis.setup.handling == Handling::Drifter) {
        // Its push takes a while to build and to die away, so the pedals go by the speed to come.
        constexpr double kLead = 0.4;         // s
        constexpr double kCoastingBand = 1.0; // m/s too fast, before it brakes.
        const double excess =
            glm::length(chassis.body.velocity) - (intent.speed + kLead * std::min(intent.acceleration, 0.0));
        controls.throttle = excess < 0.0 ? 1.0 : 0.0;
        controls.brake = excess > kCoastingBand ? 1.0 : 0.0;
        controls.steer = steerDrifter(intent, chassis, speed);
        return controls;
    }
    pressPedals(intent, chassis, station, car, controls);
    if (chassis.state.wheelsGrounded() > 0) {
        controls.steer = chassis.setup.handling == Handling::Sim ? steerSim(intent, chassis, speed)
                                                                 : steerArcade(intent, chassis.spec().arcade);
    }
    // It never reverses: at a standstill it holds the car with the handbrake instead.
    controls.handbrake = speed <= kBarelyMoving && controls.throttle == 0.0 ? 1.0 : 0.0;
    return controls;
}

} // namespace camber
