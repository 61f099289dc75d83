#include "tests/game/scenes.hpp"

#include <gtest/gtest.h>

#include <random>

namespace camber::test {
namespace {

/// The six steps as the manual gives them, on a flat map in the model's own units.
struct SixSteps {
    double east = 0, north = 0, eastward = 0, northward = 0, heading = 0, push = 0, turn = 0;
    bool skid = false;

    void tick(const Controls& keys) {
        const double grip = 0.08;
        const double sine = std::sin(glm::radians(heading));
        const double cosine = std::cos(glm::radians(heading));
        const double slip = eastward * cosine - northward * sine;
        skid = std::abs(slip) > 3 || (skid && std::abs(slip) >= 2);
        eastward += grip * (push * sine - slip * cosine);
        northward += grip * (push * cosine + slip * sine);
        heading += turn * std::hypot(eastward, northward) / 10;
        east += eastward;
        north += northward;
        scale(1 - (push > 0 ? 0.05 : 0.6) * grip);
        if (keys.throttle > 0.5 && push < 2) {
            push += 0.1;
        } else if (keys.brake > 0.5 && push > -2) {
            push -= 0.1;
        } else {
            push *= 0.6;
            scale(0.99);
        }
        turn = keys.steer > 0.5 ? std::min(turn + 0.2, 8.0) : keys.steer < -0.5 ? std::max(turn - 0.2, -8.0) : 0;
    }

    void scale(double share) {
        eastward *= share;
        northward *= share;
    }
};

TEST(Drifter, MatchesATranscriptionOfItsSixSteps) {
    TestDrive car(skidPad(), roadster(Handling::Drifter));
    SixSteps model;
    std::mt19937 random(3);
    std::uniform_real_distribution<double> share(0.0, 1.0);
    Controls keys;
    int skids = 0;
    for (int tick = 0; tick < 1200; ++tick) {
        if (tick % 45 == 0) {
            keys = {share(random) + 0.2, share(random), 2.4 * share(random) - 1.2, share(random)};
        }
        model.tick(keys);
        car.hold(keys, 1.0 / 30.0);
        ASSERT_NEAR(car.position().x, 0.1 * model.east, 1e-6) << "tick " << tick;
        ASSERT_NEAR(-car.position().z, 0.1 * model.north, 1e-6) << "tick " << tick;
        ASSERT_NEAR(car.state().speed(), 3.0 * std::hypot(model.eastward, model.northward), 1e-6);
        ASSERT_NEAR(std::remainder(car.state().pose.heading() - model.heading, 360.0), 0.0, 1e-6);
        ASSERT_EQ(car.state().drifting, model.skid);
        skids += model.skid ? 1 : 0;
    }
    EXPECT_GT(skids, 30);
}

TEST(Drifter, SlopeDoesNotChangeItsSpeed) {
    TestDrive level(skidPad(), roadster(Handling::Drifter));
    TestDrive climbing(caseRoad("ramp"), roadster(Handling::Drifter), {60.0, 0.0, 0.0}, 90.0);
    level.hold({.throttle = 1.0}, 5.0);
    climbing.hold({.throttle = 1.0}, 5.0);
    EXPECT_GT(climbing.position().y, 5.0);
    EXPECT_NEAR(climbing.state().speed(), level.state().speed(), 1e-6);
}

/// From z = 0 north to z = -100.
TrackPtr plank(double width = 10.0) {
    return roadFrom("closed: no\nwidth: " + std::to_string(width) + "\n0 0 0\n0 0 -100\n");
}

TEST(Drifter, FallsForEachPairOfWheelsAndTipsTowardThem) {
    const std::array<Vec3, 4> outward = {Vec3(-1, 0, 0), Vec3(1, 0, 0), Vec3(0, 0, -1), Vec3(0, 0, 1)};
    const std::array<Vec3, 4> places = {Vec3(-4.6, 0, -50), Vec3(4.6, 0, -50), Vec3(0, 0, -99.5), Vec3(0, 0, -0.5)};
    for (std::size_t pair = 0; pair < places.size(); ++pair) {
        TestDrive car(plank(), roadster(Handling::Drifter), places[pair]);
        car.hold({.throttle = 1.0}, 0.5);
        EXPECT_TRUE(car.state().tippedOff) << pair;
        EXPECT_GT(glm::dot(car.state().pose.up(), outward[pair]), 0.5) << pair;
        EXPECT_NEAR(car.state().velocity.y, -0.5 * kGravity, 1e-6) << pair;
    }
}

TEST(Drifter, StaysOnWithOneWheelOrADiagonalPairOff) {
    TestDrive one(plank(), roadster(Handling::Drifter), {4.0, 0.0, -50.0}, 45.0);
    one.hold({}, 1.0);
    EXPECT_EQ(one.state().wheelsOnRoad(), 3);
    EXPECT_FALSE(one.state().tippedOff);

    TestDrive diagonal(plank(2.0), roadster(Handling::Drifter), {0.0, 0.0, -50.0}, 32.0);
    diagonal.hold({}, 1.0);
    EXPECT_EQ(diagonal.state().wheelsOnRoad(), 2);
    EXPECT_FALSE(diagonal.state().tippedOff);
}

} // namespace
} // namespace camber::test
