#include "game/physics/drifter_model.hpp"

#include "game/physics/steering.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr int kTimeStepsPerTick = kTimeStepsPerSecond / kDrifterTicksPerSecond;
constexpr double kUnitSpeed = kDrifterUnitMetres * kDrifterTicksPerSecond; // m/s for one unit a tick.

bool hasLostAPair(const std::array<WheelState, kWheelCount>& wheels) {
    const auto off = [&](std::size_t a, std::size_t b) { return !wheels[a].grounded && !wheels[b].grounded; };
    return off(0, 1) || off(2, 3) || off(0, 2) || off(1, 3);
}

constexpr double kReach = 0.4;     // m, both above the hub and below the tyre.
constexpr double kSpinKept = 0.96; // Of the yaw from a hit, in each time step.

void liftOff(WheelState& wheel) {
    wheel.grounded = false;
    wheel.onKerb = false;
    wheel.road.reset();
    wheel.surface = Surface::Asphalt;
    wheel.compression = 0.0;
}

/// Returns the mean of how far the ground has lifted the wheels that find any, in m.
double castWheels(Chassis& chassis, const CollisionWorld& world, double above, double below) {
    double lift = 0.0;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        const double wheelLift = chassis.castWheel(world, i, above, below);
        WheelState& wheel = chassis.state.wheels[i];
        wheel.hub = chassis.restingHubs[i];
        wheel.compression = wheel.grounded ? 0.5 : 0.0;
        if (world.hasGround() && wheel.normal.y < (wheel.road ? 0.0 : kSteepestFooting)) {
            liftOff(wheel);
        }
        lift += wheel.grounded ? wheelLift : 0.0;
    }
    return lift / std::max(chassis.state.wheelsGrounded(), 1);
}

} // namespace

double drifterGrip(const DrifterSpec& spec, double surfaceGrip) {
    // Grip is this model's engine too, so the full effect would leave a car on ice hardly moving.
    return spec.grip * std::sqrt(surfaceGrip);
}

void DrifterModel::settle(Chassis& chassis, const CollisionWorld& world) {
    plane_ = chassis.body.pose().orientation;
    drivetrain_.reset(chassis.spec(), glm::dot(chassis.body.velocity, chassis.body.forward()), chassis.state);
    followGround(chassis, world);
}

void DrifterModel::slide(Chassis& chassis, const Controls& controls) {
    RigidBody& body = chassis.body;
    const Vec3 up = plane_ * Vec3(0.0, 1.0, 0.0);
    // Whatever yaw the steering did not ask for came from a hit, and dies away.
    const double spin = fallen_ ? 0.0 : kSpinKept * (-glm::dot(body.angularVelocity, up) - yawRate_);
    if (timeStepInTick_ == 0) {
        tick(chassis, controls);
    }
    timeStepInTick_ = (timeStepInTick_ + 1) % kTimeStepsPerTick;
    body.angularVelocity = tipping_ - up * (yawRate_ + spin);

    chassis.apply(&Forces::acceleration, tickForces_.acceleration);
    chassis.apply(&Forces::friction, tickForces_.friction);
    chassis.apply(&Forces::turning, tickForces_.turning);
    lag_ -= tickForces_.sum() * (kTimeStep * body.inverseMass());
    const Vec3 gravity = {0.0, -kGravity, 0.0};
    chassis.apply(&Forces::gravity, gravity * body.mass());
    if (fallen_) {
        fallVelocity_ += gravity * kTimeStep;
    } else {
        chassis.apply(&Forces::normal, -gravity * body.mass());
    }
}

void DrifterModel::drive(Chassis& chassis, const Controls& controls) {
    flying_ ? fly(chassis) : slide(chassis, controls);

    const RigidBody& body = chassis.body;
    const CarSpec& spec = chassis.spec();
    const double speed = glm::dot(body.velocity, body.forward());
    chassis.state.steering = turn_ / spec.drifter.maxTurn;
    turnFrontWheels(chassis, chassis.state.steering * glm::radians(spec.wheels.steeringLock));
    for (WheelState& wheel : chassis.state.wheels) {
        wheel.spinRate = speed / spec.wheels.radius;
        wheel.skid = wheel.grounded && chassis.state.drifting ? 1.0 : 0.0;
        wheel.load = wheel.grounded ? body.mass() * kGravity / kWheelCount : 0.0;
    }
    drivetrain_.update(spec, controls, speed, chassis.state);
    if (speed < -1.0 && chassis.state.gear > 0) {
        drivetrain_.reset(spec, speed, chassis.state);
    }
}

void DrifterModel::tick(Chassis& chassis, const Controls& controls) {
    const DrifterSpec& spec = chassis.spec().drifter;
    const double grip = drifterGrip(spec, chassis.surfaceGrip());
    const Pose plane = {.orientation = plane_};
    const Vec3 before = (chassis.body.velocity - fallVelocity_) / kUnitSpeed;

    const double slip = glm::dot(before, plane.right());
    chassis.state.drifting =
        chassis.state.drifting ? std::abs(slip) >= spec.skidEndsBelow : std::abs(slip) > spec.skidStartsAbove;

    const Vec3 gripped = plane.right() * (-grip * slip);
    const Vec3 pushed = plane.forward() * (grip * push_ + chassis.boost() / (kUnitSpeed * kDrifterTicksPerSecond));
    const Vec3 moving = before + gripped + pushed;

    yawRate_ = glm::radians(turn_ * glm::length(moving) / 10.0) * kDrifterTicksPerSecond;
    lag_ = (moving - before) * kUnitSpeed;

    double kept = 1.0 - (push_ > 0.0 ? 0.05 : 0.6) * grip;
    if (fallen_) {
        push_ *= 0.5;
        kept *= 0.9;
    } else {
        kept *= applyControls(spec, controls) * (1.0 - chassis.ploughing() / kDrifterTicksPerSecond);
    }

    const double newtons = chassis.body.mass() * kUnitSpeed * kDrifterTicksPerSecond;
    tickForces_ = {
        .acceleration = pushed * newtons, .friction = moving * ((kept - 1.0) * newtons), .turning = gripped * newtons};
}

double DrifterModel::applyControls(const DrifterSpec& spec, const Controls& controls) {
    constexpr double kOn = 0.5;
    turn_ = std::abs(controls.steer) > kOn
                ? std::clamp(turn_ + std::copysign(spec.turnPerTick, controls.steer), -spec.maxTurn, spec.maxTurn)
                : 0.0;
    if (controls.throttle > kOn && push_ < spec.maxPush) {
        push_ += spec.pushPerTick;
    } else if (controls.brake > kOn && push_ > -spec.maxPush) {
        push_ -= spec.pushPerTick;
    } else {
        push_ *= 0.6;
        return 0.99;
    }
    return 1.0;
}

void DrifterModel::move(Chassis& chassis, const CollisionWorld& world) {
    RigidBody& body = chassis.body;
    if (flying_) {
        body.setPose(body.nextPose());
        touchDown(chassis, world);
        return;
    }
    const Vec3 up = plane_ * Vec3(0.0, 1.0, 0.0);
    const Quat yaw = glm::angleAxis(glm::dot(body.angularVelocity - tipping_, up) * kTimeStep, up);
    plane_ = glm::normalize(yaw * plane_);
    const Pose turned = {body.position(), fallen_ ? yaw * body.pose().orientation : plane_};
    body.setPose(nudged(turned, (body.velocity + lag_) * kTimeStep, tipping_ * kTimeStep));
    if (!fallen_) {
        followGround(chassis, world);
    }
}

void DrifterModel::followGround(Chassis& chassis, const CollisionWorld& world) {
    if (world.hasGround()) {
        followLand(chassis, world);
        return;
    }
    const double lift = castWheels(chassis, world, kReach, kReach);
    if (hasLostAPair(chassis.state.wheels) || chassis.groundNormal().y < kOnItsSide) {
        startFalling(chassis);
    } else {
        leanToGround(chassis, lift);
    }
}

void DrifterModel::leanToGround(Chassis& chassis, double lift) {
    // The car and all that it carries lean over to the new plane, so slope does not change speed.
    RigidBody& body = chassis.body;
    const Vec3 up = chassis.groundNormal();
    const Quat lean = glm::normalize(Quat(1.0 + glm::dot(body.up(), up), glm::cross(body.up(), up)));
    const Vec3 footprint = body.pose().toWorld(chassis.spec().footprint());
    plane_ = glm::normalize(lean * plane_);
    const Vec3 shift = body.up() * lift;
    body.setPose({footprint + shift - plane_ * chassis.spec().footprint(), plane_});
    for (Vec3* carried : {&lag_, &tickForces_.acceleration, &tickForces_.friction, &tickForces_.turning}) {
        *carried = lean * *carried;
    }
    const Vec3 change = flattened(lean * body.velocity, up) - body.velocity;
    chassis.apply(&Forces::normal, change * (body.mass() * kTimeStepsPerSecond));
}

void DrifterModel::startFalling(Chassis& chassis) {
    constexpr double kTippingRate = 1.5; // Radians a second.
    Vec3 toward(0.0);
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        WheelState& wheel = chassis.state.wheels[i];
        toward += wheel.grounded ? Vec3(0.0) : Vec3(isLeftWheel(i) ? -1.0 : 1.0, 0.0, isFrontWheel(i) ? -1.0 : 1.0);
        liftOff(wheel);
    }
    tipping_ = glm::cross(chassis.body.up(), plane_ * unitOr(toward, Vec3(0.0))) * kTippingRate;
    fallen_ = chassis.state.tippedOff = true;
}

void DrifterModel::followLand(Chassis& chassis, const CollisionWorld& world) {
    RigidBody& body = chassis.body;
    // Off the road, the steepest footing may have risen as far as the car has moved.
    const bool onRoad = chassis.state.wheelsOnRoad() == static_cast<int>(kWheelCount);
    const double travel = glm::length(body.velocity) * kTimeStep;
    const double lift = castWheels(chassis, world, kReach + (onRoad ? 0.0 : travel), kReach);
    chassis.state.tippedOff = chassis.state.wheelsGrounded() > 0 && chassis.groundNormal().y < kOnItsSide;
    if (chassis.state.wheelsGrounded() == 0 || chassis.state.tippedOff) {
        takeOff(chassis);
        return;
    }
    leanToGround(chassis, lift);
    // A ridge between its wheels carries it by the floor.
    const BodySpec& spec = chassis.spec().body;
    const Ray toFloor = {body.position() + body.up() * kReach, -body.up(),
                         kReach + spec.centreOfMassHeight - spec.floorHeight};
    if (RayHit hit; !onRoad && world.cast(toFloor, floorCache_, hit)) {
        body.setPose({body.position() + body.up() * (toFloor.length - hit.distance), plane_});
    }
}

void DrifterModel::takeOff(Chassis& chassis) {
    std::ranges::for_each(chassis.state.wheels, liftOff);
    chassis.state.drifting = false;
    flying_ = true;
    timeStepInTick_ = 0;
    yawRate_ = 0.0;
    lag_ = Vec3(0.0);
    tickForces_ = {};
}

void DrifterModel::fly(Chassis& chassis) {
    // Nothing but yaw can come from a hit, so it levels out by itself, to land on its wheels.
    constexpr double kLevellingRate = 2.0; // 1/s
    RigidBody& body = chassis.body;
    body.angularVelocity = body.up() * (kSpinKept * glm::dot(body.angularVelocity, body.up())) +
                           kLevellingRate * glm::cross(body.up(), Vec3(0.0, 1.0, 0.0));
    chassis.apply(&Forces::gravity, {0.0, -kGravity * body.mass(), 0.0});
}

void DrifterModel::touchDown(Chassis& chassis, const CollisionWorld& world) {
    RigidBody& body = chassis.body;
    // On a slope its hull comes down first, and holds the wheels clear.
    const bool hullIsDown = chassis.state.forces.collision.y > 0.0;
    const double lift = castWheels(chassis, world, kReach, hullIsDown ? kReach : 0.0);
    const Vec3 up = chassis.groundNormal();
    if (chassis.state.tippedOff || chassis.state.wheelsGrounded() == 0 || up.y < kOnItsSide ||
        (!hullIsDown && glm::dot(body.velocity, up) > 0.0)) {
        std::ranges::for_each(chassis.state.wheels, liftOff);
        return;
    }
    flying_ = false;
    plane_ = body.pose().orientation;
    const Vec3 along = flattened(body.velocity, up);
    leanToGround(chassis, lift);
    chassis.apply(&Forces::normal, (along - body.velocity) * (body.mass() * kTimeStepsPerSecond));
}

} // namespace camber
