#include "game/physics/drivetrain.hpp"
#include "game/race/robot_gears.hpp"
#include "tests/game/scenes.hpp"

#include <gtest/gtest.h>

namespace camber::test {
namespace {

int shiftAt(int gear, double speed, bool isBraking, std::optional<double> rpm = {}) {
    const CarSpec spec = roadster().spec;
    CarState state = {.velocity = {0.0, 0.0, -speed}};
    state.gear = gear;
    state.rpm = std::min(rpm.value_or(rpmInGear(spec, gear, speed)), spec.engine.limitRpm);
    return racingShift(spec, state, isBraking);
}

// The roadster's first four gears end at 20, 30.6, 42.3 and 53.9 m/s.

TEST(RacingShift, GoesUpAtTheEnginesLimitButNotForWheelspin) {
    EXPECT_EQ(shiftAt(2, 30.0, false), 0);
    EXPECT_EQ(shiftAt(2, 30.6, false), 1);
    EXPECT_EQ(shiftAt(1, 8.0, false, 9000.0), 0);
}

TEST(RacingShift, GoesDownSoonerUnderBrakingThanUnderPower) {
    EXPECT_EQ(shiftAt(3, 26.5, true), -1);
    EXPECT_EQ(shiftAt(3, 26.5, false), 0);
    EXPECT_EQ(shiftAt(3, 15.0, false), -1);
}

TEST(RacingShift, NeverUndoesItsLastShift) {
    for (int gear = 1; gear <= topGear(roadster().spec); ++gear) {
        for (int tenths = 0; tenths < 700; ++tenths) {
            const double speed = tenths / 10.0;
            const int shift = shiftAt(gear, speed, false);
            EXPECT_TRUE(shift == 0 || shiftAt(gear + shift, speed, false) != -shift) << gear << " at " << speed;
        }
    }
}

} // namespace
} // namespace camber::test
