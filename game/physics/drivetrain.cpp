#include "game/physics/drivetrain.hpp"

#include <algorithm>
#include <numbers>

namespace camber {
namespace {

constexpr double kRpmPerRadianASecond = 30.0 / std::numbers::pi;
constexpr double kStandstill = 0.3; // m/s

// Shares of the engine's limit, at the road's speed. They are apart so that the gearbox does not hunt.
constexpr double kAlwaysUpAbove = 0.97;
constexpr double kNeverUpBelow = 0.8;
constexpr double kDownIfBelow = 0.76;

double torqueInGear(const CarSpec& spec, int gear, double speed) {
    const double rpm = std::max(rpmInGear(spec, gear, speed), spec.engine.launchRpm);
    return rpm < spec.engine.limitRpm ? torqueAt(spec.engine, rpm) * overallRatio(spec.gearbox, gear) : 0.0;
}

} // namespace

double torqueAt(const EngineSpec& engine, double rpm) {
    const std::vector<TorquePoint>& curve = engine.torqueCurve;
    const auto above = std::find_if(curve.begin(), curve.end(), [&](const TorquePoint& at) { return at.rpm > rpm; });
    if (above == curve.begin() || above == curve.end()) {
        return above == curve.begin() ? curve.front().torque : curve.back().torque;
    }
    const TorquePoint& below = above[-1];
    return glm::mix(below.torque, above->torque, (rpm - below.rpm) / (above->rpm - below.rpm));
}

double overallRatio(const GearboxSpec& gearbox, int gear) {
    return (gear < 0 ? -gearbox.reverseRatio : gearbox.ratios[gear - 1]) * gearbox.finalDrive * gearbox.reduction;
}

double driveShare(Drive drive, std::size_t wheel) {
    if (drive == Drive::All) {
        return 0.25;
    }
    return isFrontWheel(wheel) == (drive == Drive::Front) ? 0.5 : 0.0;
}

double rpmInGear(const CarSpec& spec, int gear, double speed) {
    return speed / spec.wheels.radius * overallRatio(spec.gearbox, gear) * kRpmPerRadianASecond;
}

int topGear(const CarSpec& spec) {
    return static_cast<int>(spec.gearbox.ratios.size());
}

double thrustInGear(const CarSpec& spec, int gear, double speed) {
    return torqueInGear(spec, gear, speed) * spec.gearbox.efficiency / spec.wheels.radius;
}

double mostThrust(const CarSpec& spec, double speed) {
    double thrust = 0.0;
    for (int gear = 1; gear <= topGear(spec); ++gear) {
        thrust = std::max(thrust, thrustInGear(spec, gear, speed));
    }
    return thrust;
}

void Drivetrain::reset(const CarSpec& spec, double speed, CarState& state) {
    *this = {};
    state.gear = speed < -kStandstill ? -1 : 1;
    while (state.gear > 0 && state.gear < topGear(spec) &&
           rpmInGear(spec, state.gear, speed) > kNeverUpBelow * spec.engine.limitRpm) {
        ++state.gear;
    }
    state.rpm = std::clamp(rpmInGear(spec, state.gear, speed), spec.engine.idleRpm, spec.engine.limitRpm);
}

DriveDemand Drivetrain::update(const CarSpec& spec, const Controls& controls, double speed, CarState& state) {
    chooseDirection(controls, speed, state.gear);
    shiftLeft_ -= kTimeStep;
    if (controls.shifts) {
        shiftByHand(spec, *controls.shifts - shiftsSeen_.value_or(*controls.shifts), speed, state);
    } else {
        shiftAutomatically(spec, speed, state);
    }
    shiftsSeen_ = controls.shifts;

    const EngineSpec& engine = spec.engine;
    const double ratio = overallRatio(spec.gearbox, state.gear);
    DriveDemand demand = {.throttle = state.gear < 0 ? controls.brake : controls.throttle,
                          .brake = state.gear < 0 ? controls.throttle : controls.brake,
                          .spinLimit = engine.limitRpm / (std::abs(ratio) * kRpmPerRadianASecond)};
    double spin = 0.0;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        spin += driveShare(spec.gearbox.drive, i) * state.wheels[i].spinRate;
    }
    // Below this the clutch slips.
    const double least = glm::mix(engine.idleRpm, engine.launchRpm, demand.throttle);
    state.rpm = std::clamp(spin * ratio * kRpmPerRadianASecond, least, engine.limitRpm);
    state.engineLoad = shiftLeft_ > 0.0 ? 0.0 : demand.throttle;
    if (shiftLeft_ <= 0.0) {
        demand.torque = demand.throttle * torqueAt(engine, state.rpm) * ratio * spec.gearbox.efficiency;
        demand.engineBraking =
            (1.0 - demand.throttle) * engine.brakingTorque * std::abs(ratio) * (state.rpm - least) / engine.limitRpm;
    }
    return demand;
}

void Drivetrain::chooseDirection(const Controls& controls, double speed, int& gear) {
    constexpr double kSecondsToReverse = 0.25;
    const bool onlyBrake = controls.brake > 0.0 && controls.throttle == 0.0 && controls.handbrake == 0.0;
    brakedAtRest_ = onlyBrake && std::abs(speed) < kStandstill ? brakedAtRest_ + kTimeStep : 0.0;
    if (brakedAtRest_ >= kSecondsToReverse) {
        gear = -1;
    } else if (gear < 0 && (speed > -kStandstill && controls.throttle > 0.0)) {
        gear = 1;
    }
}

void Drivetrain::shiftByHand(const CarSpec& spec, int gears, double speed, CarState& state) {
    if (state.gear < 0) {
        return;
    }
    int gear = std::clamp(state.gear + gears, 1, topGear(spec));
    while (gear < state.gear && rpmInGear(spec, gear, speed) > spec.engine.limitRpm) {
        ++gear;
    }
    if (gear != state.gear) {
        state.gear = gear;
        shiftLeft_ = spec.gearbox.shiftSeconds;
    }
}

void Drivetrain::shiftAutomatically(const CarSpec& spec, double speed, CarState& state) {
    if (state.gear < 0 || shiftLeft_ > 0.0) {
        return;
    }
    // Going by the road's speed keeps a spinning wheel from racing up through the gears.
    const double limit = spec.engine.limitRpm;
    const double rpm = rpmInGear(spec, state.gear, speed);
    if (state.gear < topGear(spec) && rpm > kNeverUpBelow * limit &&
        (state.rpm > kAlwaysUpAbove * limit ||
         torqueInGear(spec, state.gear + 1, speed) > torqueInGear(spec, state.gear, speed))) {
        ++state.gear;
        shiftLeft_ = spec.gearbox.shiftSeconds;
    } else if (state.gear > 1 && rpmInGear(spec, state.gear - 1, speed) < kDownIfBelow * limit) {
        --state.gear;
        shiftLeft_ = spec.gearbox.shiftSeconds;
    }
}

} // namespace camber
