#include "tests/game/scenes.hpp"

#include <gtest/gtest.h>

#include <numbers>

namespace camber::test {
namespace {

CarSetup unaidedWith(Drive drive, double grip = 1.0) {
    CarSetup car = roadster(Handling::Sim, false);
    car.spec.gearbox.drive = drive;
    car.spec.surfaces[Surface::Dirt].grip = grip;
    car.spec.surfaces[Surface::Dirt].resistance = 1.0;
    return car;
}

double stoppingDistance(std::string_view surface, Handling handling, bool aids = true) {
    TestDrive car(skidPad(surface), roadster(handling, aids), Vec3(0.0), 0.0, 100.0 / kKmhPerMetreASecond);
    for (int step = 0; step < 60 * kTimeStepsPerSecond && car.state().forwardSpeed() > 0.01; ++step) {
        car.advance({.brake = 1.0});
    }
    return -car.position().z;
}

/// Settles into a bend at about half the grip, and then opens the throttle.
struct PowerInABend {
    explicit PowerInABend(Drive drive) {
        TestDrive car(skidPad("dirt"), unaidedWith(drive, 0.7), Vec3(0.0), 0.0, 12.0);
        car.hold({.throttle = 0.15, .steer = 0.12}, 2.0);
        const double radius = car.state().speed() / car.yawRate();
        car.hold({.throttle = 1.0, .steer = 0.12}, 1.5);
        widening = car.state().speed() / car.yawRate() / radius;
        slide = car.slideAngle();
    }

    double widening;
    double slide;
};

TEST(Sim, PowerSwingsARearDrivenTailOut) {
    EXPECT_LT(PowerInABend(Drive::Rear).slide, -20.0);
}

TEST(Sim, PowerPushesAFrontDrivenNoseWide) {
    const PowerInABend front(Drive::Front);
    EXPECT_GT(front.widening, 1.5);
    EXPECT_LT(std::abs(front.slide), 4.0);
}

TEST(Sim, FourWheelDriveLaunchesBestOnLowGrip) {
    const auto launch = [](Drive drive) {
        TestDrive car(skidPad("dirt"), unaidedWith(drive, 0.3));
        car.hold({.throttle = 1.0}, 3.0);
        return car.state().speed();
    };
    EXPECT_GT(launch(Drive::All), 1.5 * launch(Drive::Rear));
    EXPECT_GT(launch(Drive::Rear), launch(Drive::Front));
}

TEST(Sim, AntiLockBrakesStopSoonerAndStillSteer) {
    EXPECT_LT(stoppingDistance("dirt", Handling::Sim), 0.9 * stoppingDistance("dirt", Handling::Sim, false));
    TestDrive car(skidPad(), roadster(), Vec3(0.0), 0.0, 30.0);
    car.hold({.brake = 1.0, .steer = 1.0}, 2.0);
    EXPECT_GT(car.position().x, 5.0);
    EXPECT_LT(std::abs(car.slideAngle()), 8.0);
}

TEST(Sim, WithAidsNoCarSpinsWhateverKeysAreHeld) {
    for (const char* name : {"roadster", "hatchback", "rally"}) {
        for (const char* surface : {"asphalt", "dirt", "ice"}) {
            for (const Controls& pedals : {Controls{}, Controls{.throttle = 1.0}, Controls{.brake = 1.0}}) {
                TestDrive car(skidPad(surface), sampleCar(name), Vec3(0.0), 0.0, 45.0);
                for (int tenth = 0; tenth < 60 && car.state().speed() > 10.0; ++tenth) {
                    car.hold({pedals.throttle, pedals.brake, tenth / 10 % 2 == 0 ? 1.0 : -1.0}, 0.1);
                    ASSERT_LT(std::abs(car.slideAngle()), 20.0) << name << " on " << surface << " at " << tenth;
                }
            }
        }
    }
}

TEST(Sim, RpmFollowsTheDrivenWheelsThroughTheGears) {
    TestDrive car(skidPad(), roadster());
    car.hold({.throttle = 1.0}, 9.0);
    ASSERT_EQ(car.state().gear, 3);
    const double ratio = 1.481 * 4.10 * 1.16;
    EXPECT_NEAR(car.state().rpm, car.state().wheels[2].spinRate * ratio * 30.0 / std::numbers::pi, 10.0);
}

TEST(SimAndArcade, StoppingTakesLongerOnDirtAndFarLongerOnIce) {
    for (const Handling handling : {Handling::Sim, Handling::Arcade}) {
        const double asphalt = stoppingDistance("asphalt", handling);
        EXPECT_GT(stoppingDistance("dirt", handling), 1.3 * asphalt);
        EXPECT_GT(stoppingDistance("ice", handling), 3.5 * asphalt);
    }
}

TEST(SimAndArcade, TheHandbrakeStartsADriftThatMarksTheRoadAndCounterSteeringEndsIt) {
    for (const Handling handling : {Handling::Sim, Handling::Arcade}) {
        TestDrive gripping(skidPad(), roadster(handling), Vec3(0.0), 0.0, 22.0);
        gripping.hold({.steer = 1.0}, 0.9);
        EXPECT_FALSE(gripping.state().drifting) << nameOf(handling);

        TestDrive car(skidPad(), roadster(handling), Vec3(0.0), 0.0, 22.0);
        car.hold({.steer = 1.0, .handbrake = 1.0}, 0.9);
        EXPECT_TRUE(car.state().drifting) << nameOf(handling);
        EXPECT_GT(car.state().wheels[2].skid, 0.5);
        EXPECT_NEAR(car.state().wheels[2].rayEnd.y, 0.0, 1e-9);

        car.drive([](const CarState& state) { return Controls{.steer = state.drifting ? -1.0 : 0.0}; }, 2.0);
        EXPECT_FALSE(car.state().drifting) << nameOf(handling);
        EXPECT_GT(car.state().forwardSpeed(), 8.0) << nameOf(handling);
    }
}

TEST(SimAndArcade, TheBrakeHeldAtAStandstillReverses) {
    for (const Handling handling : {Handling::Sim, Handling::Arcade}) {
        TestDrive car(skidPad(), roadster(handling), Vec3(0.0), 0.0, 5.0);
        car.hold({.brake = 1.0}, 3.0);
        EXPECT_EQ(car.state().gear, -1);
        EXPECT_LT(car.state().forwardSpeed(), -3.0);
        car.hold({.throttle = 1.0}, 4.0);
        EXPECT_GT(car.state().forwardSpeed(), 3.0);
    }
}

TEST(Arcade, TurnsOnItsStatedRadius) {
    for (const double steer : {-1.0, 0.5, 0.2}) {
        TestDrive car(skidPad(), roadster(Handling::Arcade), Vec3(0.0), 0.0, 5.0);
        const Driver circle = [&](const CarState& state) {
            return Controls{state.speed() < 5.0 ? 0.5 : 0.0, 0.0, steer};
        };
        car.drive(circle, 2.0);
        double west = HUGE_VAL;
        double east = -HUGE_VAL;
        for (int step = 0; step < 25 * kTimeStepsPerSecond; ++step) {
            car.advance(circle(car.state()));
            west = std::min(west, car.position().x);
            east = std::max(east, car.position().x);
        }
        const double stated = 3.0 / std::cos(glm::radians(35.0 * steer)) / std::abs(steer);
        EXPECT_NEAR(0.5 * (east - west), stated, 0.01 * stated) << steer;
    }
}

TEST(Arcade, ItsYawRateFallsToTheMinimumAtHalfOfTopSpeed) {
    for (const double speed : {15.0, 40.0, 55.0}) {
        TestDrive car(skidPad(), roadster(Handling::Arcade), Vec3(0.0), 0.0, speed);
        car.hold({.steer = 1.0}, 0.6);
        const double limit = glm::mix(120.0, 40.0, std::min(1.0, car.state().speed() / 33.0));
        EXPECT_NEAR(glm::degrees(car.yawRate()), limit, 0.5) << speed;
    }
}

TEST(Arcade, AHandbrakeTurnComesToRest) {
    for (const double speed : {4.0, 8.0, 12.0, -6.0}) {
        TestDrive car(skidPad(), roadster(Handling::Arcade), Vec3(0.0), 0.0, speed);
        car.hold({.steer = -1.0, .handbrake = 1.0}, 5.0);
        EXPECT_LT(car.state().speed() + std::abs(car.yawRate()), 0.01) << speed;
    }
}

TEST(Arcade, CannotSteerInTheAir) {
    TestDrive car(skidPad(), roadster(Handling::Arcade), {0.0, 20.0, 0.0}, 0.0, 20.0);
    car.hold({.throttle = 1.0, .steer = 1.0}, 1.5);
    EXPECT_EQ(car.yawRate(), 0.0);
    EXPECT_EQ(car.position().x, 0.0);
}

} // namespace
} // namespace camber::test
