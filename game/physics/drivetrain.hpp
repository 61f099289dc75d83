#pragma once

#include "game/physics/car_spec.hpp"
#include "game/physics/car_state.hpp"
#include "game/physics/controls.hpp"

namespace camber {

/// N·m at full throttle.
[[nodiscard]] double torqueAt(const EngineSpec& engine, double rpm);

/// Turns of the engine for each of the wheels; negative in reverse.
[[nodiscard]] double overallRatio(const GearboxSpec& gearbox, int gear);

/// The share of the drive that goes to a wheel.
[[nodiscard]] double driveShare(Drive drive, std::size_t wheel);

/// At a speed in m/s, with no wheelspin.
[[nodiscard]] double rpmInGear(const CarSpec& spec, int gear, double speed);

[[nodiscard]] int topGear(const CarSpec& spec);

/// N at the tyres, at full throttle and a speed in m/s.
[[nodiscard]] double thrustInGear(const CarSpec& spec, int gear, double speed);
/// Likewise, in the best gear.
[[nodiscard]] double mostThrust(const CarSpec& spec, double speed);

/// What the engine and the pedals ask of the wheels, all four together.
struct DriveDemand {
    double throttle = 0.0;      ///< 0 to 1. In reverse the two pedals have changed places.
    double brake = 0.0;         ///< 0 to 1.
    double torque = 0.0;        ///< N·m; negative in reverse.
    double engineBraking = 0.0; ///< N·m
    double spinLimit = 0.0;     ///< Radians a second at the wheels, at the engine's limit.
};

/// The engine and its gearbox. They keep the state's rpm, gear and engineLoad.
class Drivetrain {
public:
    /// Picks the gear for a forward speed in m/s.
    void reset(const CarSpec& spec, double speed, CarState& state);

    DriveDemand update(const CarSpec& spec, const Controls& controls, double speed, CarState& state);

private:
    void chooseDirection(const Controls& controls, double speed, int& gear);
    void shiftAutomatically(const CarSpec& spec, double speed, CarState& state);
    /// Up by so many gears, or down, but never into one that would over-rev the engine.
    void shiftByHand(const CarSpec& spec, int gears, double speed, CarState& state);

    double shiftLeft_ = 0.0;        ///< Seconds until the next gear takes up the drive.
    double brakedAtRest_ = 0.0;     ///< Seconds.
    std::optional<int> shiftsSeen_; ///< Controls::shifts, a time step ago.
};

} // namespace camber
