#include "game/race/robot_gears.hpp"

#include "game/physics/drivetrain.hpp"

#include <algorithm>

namespace camber {
namespace {

// Shares of the engine's limit.
constexpr double kShiftsUpAt = 0.997;
constexpr double kWheelspinBelow = 0.85; ///< By the road's speed. If the engine is at its limit, the wheels spin.
constexpr double kShiftsDownBelow = 0.93;

/// s that the lower gear saves on the way up to its top speed.
double secondsSavedByLowerGear(const CarSpec& spec, int gear, double speed) {
    constexpr double kLeastAcceleration = 0.5; // m/s²; near top speed, the saving would grow without bound.
    const double top = speed * spec.engine.limitRpm / rpmInGear(spec, gear - 1, speed);
    const double midway = 0.5 * (speed + top);
    const auto secondsIn = [&](int held) {
        const double force = thrustInGear(spec, held, midway) - spec.dragFactor() * squared(midway);
        return (top - speed) / std::max(force / spec.body.mass, kLeastAcceleration);
    };
    return secondsIn(gear) - secondsIn(gear - 1);
}

} // namespace

int racingShift(const CarSpec& spec, const CarState& state, bool isBraking) {
    const double speed = std::max(state.forwardSpeed(), 1.0);
    const int gear = state.gear;
    const double limit = spec.engine.limitRpm;
    if (gear > 0 && gear < topGear(spec) && !isBraking && rpmInGear(spec, gear, speed) > kWheelspinBelow * limit &&
        (state.rpm > kShiftsUpAt * limit || thrustInGear(spec, gear + 1, speed) > thrustInGear(spec, gear, speed))) {
        return 1;
    }
    // The shift back up always costs time. Under power, so does the one down.
    const double cost = (isBraking ? 1.0 : 2.0) * spec.gearbox.shiftSeconds;
    const bool isWorthIt = gear > 1 && rpmInGear(spec, gear - 1, speed) < kShiftsDownBelow * limit &&
                           secondsSavedByLowerGear(spec, gear, speed) > cost;
    return isWorthIt ? -1 : 0;
}

} // namespace camber
