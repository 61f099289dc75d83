#include "tests/game/scenes.hpp"

#include <gtest/gtest.h>

namespace camber::test {
namespace {

TEST(ManualGearbox, HoldsItsGearAtTheEnginesLimit) {
    TestDrive manual(skidPad(), roadster());
    TestDrive automatic(skidPad(), roadster());
    manual.hold({.throttle = 1.0, .shifts = 0}, 10.0);
    automatic.hold({.throttle = 1.0}, 10.0);
    EXPECT_EQ(manual.state().gear, 1);
    EXPECT_NEAR(manual.state().rpm / roadster().spec.engine.limitRpm, 1.0, 0.03);
    EXPECT_GT(automatic.state().speed(), 1.5 * manual.state().speed());
}

TEST(ManualGearbox, ShiftsOnceForEachCountAndStopsAtBothEnds) {
    TestDrive car(skidPad(), roadster());
    const auto gearAfter = [&](int shifts) {
        car.hold({.shifts = shifts}, 0.1);
        return car.state().gear;
    };
    const int top = static_cast<int>(roadster().spec.gearbox.ratios.size());
    EXPECT_EQ(gearAfter(7), 1) << "shifts from before this drive do not count";
    EXPECT_EQ(gearAfter(8), 2);
    EXPECT_EQ(gearAfter(10), 4);
    EXPECT_EQ(gearAfter(30), top);
    EXPECT_EQ(gearAfter(29), top - 1);
    EXPECT_EQ(gearAfter(0), 1);
}

TEST(ManualGearbox, RefusesAGearThatWouldOverRevTheEngine) {
    TestDrive car(skidPad(), roadster(), Vec3(0.0), 0.0, 40.0);
    car.advance({.shifts = 0});
    car.hold({.shifts = -9}, 0.5);
    EXPECT_GT(car.state().gear, 1);
    EXPECT_LT(car.state().rpm, roadster().spec.engine.limitRpm);
}

TEST(ManualGearbox, StillReversesOnTheBrake) {
    TestDrive car(skidPad(), roadster());
    car.advance({.shifts = 0});
    car.hold({.brake = 1.0, .shifts = 2}, 2.0);
    EXPECT_LT(car.state().forwardSpeed(), -2.0);
    car.hold({.throttle = 1.0, .shifts = 2}, 3.0);
    EXPECT_EQ(car.state().gear, 1);
    EXPECT_GT(car.state().forwardSpeed(), 2.0);
}

TEST(ManualGearbox, ChangesNothingInTheOtherHandlingModels) {
    for (const Handling handling : {Handling::Arcade, Handling::Drifter}) {
        TestDrive manual(skidPad(), roadster(handling));
        TestDrive automatic(skidPad(), roadster(handling));
        manual.hold({.throttle = 1.0, .shifts = 0}, 5.0);
        automatic.hold({.throttle = 1.0}, 5.0);
        EXPECT_EQ(manual.position(), automatic.position());
        EXPECT_EQ(manual.state().gear, automatic.state().gear);
    }
}

TEST(DirectSteering, IsNotEasedAsAKeyIs) {
    TestDrive wheel(skidPad(), roadster());
    TestDrive keys(skidPad(), roadster());
    wheel.advance({.steer = 0.8, .directSteering = true});
    keys.advance({.steer = 0.8});
    EXPECT_EQ(wheel.state().steering, 0.8);
    EXPECT_LT(keys.state().steering, 0.2);
}

} // namespace
} // namespace camber::test
