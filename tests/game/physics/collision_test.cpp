#include "game/physics/car.hpp"
#include "tests/game/scenes.hpp"

#include <gtest/gtest.h>

#include <random>

namespace camber::test {
namespace {

/// Two cars with no drag, high in the air, so that nothing but the other acts on either.
class Crash {
public:
    Crash(const Placement& first, const Placement& second) : world(skidPad(), cars()) {
        const Vec3 aloft = {0.0, 500.0, 0.0};
        world.place(0, {{first.footprint.position + aloft, first.footprint.orientation}, first.velocity});
        world.place(1, {{second.footprint.position + aloft, second.footprint.orientation}, second.velocity});
    }

    /// Returns the first collision.
    std::optional<Collision> run(int steps) {
        std::optional<Collision> first;
        for (int step = 0; step < steps; ++step) {
            world.advance(std::array<Controls, 2>());
            first = first || world.collisions().empty() ? first : world.collisions().front();
        }
        return first;
    }

    [[nodiscard]] Vec3 momentum() const {
        return body(0).mass() * body(0).velocity + body(1).mass() * body(1).velocity;
    }
    /// What there is of it apart from their fall.
    [[nodiscard]] double energy() const {
        const double mass = body(0).mass() + body(1).mass();
        return body(0).kineticEnergy() + body(1).kineticEnergy() - 0.5 * glm::dot(momentum(), momentum()) / mass;
    }
    [[nodiscard]] const RigidBody& body(std::size_t car) const { return world.car(car).chassis().body; }

    World world;

private:
    static std::array<CarSetup, 2> cars() {
        CarSetup car = roadster();
        car.spec.body.dragArea = 0.0;
        return {car, car};
    }
};

Placement moving(double degrees, const Vec3& place, const Vec3& velocity) {
    return {{place, facing(directionOf(degrees), {0.0, 1.0, 0.0})}, velocity};
}

TEST(Hulls, TheDefaultIsABox) {
    const Hull hull = roadster().spec.hull();
    EXPECT_EQ(hull.points.size(), 8U);
    EXPECT_EQ(hull.edges.size(), 12U);
    EXPECT_EQ(hull.faces.size(), 6U);
    EXPECT_LT(glm::distance(hull.high - hull.low, Vec3(1.75, 1.0, kRoadsterLength)), 1e-12);
}

TEST(Hulls, EqualBoxesExactlyInLineMeetSquarelyEvenClosingAt140) {
    for (const double speed : {2.0, 70.0}) {
        for (const double bearing : {0.0, 90.0}) {
            Crash crash(moving(bearing, {0, 0, 3}, {0, 0, -speed}), moving(bearing, {0, 0, -3}, {0, 0, speed}));
            const std::optional<Collision> collision = crash.run(2 * kTimeStepsPerSecond);
            ASSERT_TRUE(collision);
            EXPECT_NEAR(collision->normal.z, 1.0, 1e-9);
            EXPECT_TRUE(collision->parts.edges.any() && collision->parts.faces.any() &&
                        collision->otherParts.faces.any());
            EXPECT_NEAR(crash.body(0).position().z - crash.body(1).position().z,
                        bearing == 0.0 ? kRoadsterLength : 1.75, 0.01);
            EXPECT_LT(glm::length(crash.body(0).angularVelocity), 0.01);
        }
    }
}

TEST(Hulls, AHitOffCentreSpinsACar) {
    Crash crash(moving(0.0, {0, 0, 0}, {0, 0, 0}), moving(90.0, {-5, 0, 1.8}, {15, 0, 0}));
    ASSERT_TRUE(crash.run(40));
    EXPECT_GT(crash.body(0).angularVelocity.y, 1.0);
}

TEST(Hulls, CarsThatPassAHandsBreadthApartDoNotTouch) {
    Crash crash(moving(0.0, {0, 0, 10}, {0, 0, -70}), moving(180.0, {1.85, 0, -10}, {0, 0, 70}));
    EXPECT_FALSE(crash.run(40));
}

TEST(Hulls, ACrashKeepsMomentumAndNeverAddsEnergy) {
    std::mt19937 random(5);
    std::normal_distribution<double> normal;
    const auto vector = [&] { return Vec3{normal(random), normal(random), normal(random)}; };
    const auto turned = [&] { return glm::normalize(Quat{normal(random), vector()}); };
    int crashes = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Vec3 away = glm::normalize(vector());
        Crash crash({{Vec3(0.0), turned()}, Vec3(0.0)}, {{away * 6.0, turned()}, vector() - away * (10.0 + trial)});
        bool met = false;
        for (int step = 0; step < 60; ++step) {
            const Vec3 momentum = crash.momentum() - Vec3(0.0, 2.0 * kRoadsterMass * kGravity * kTimeStep, 0.0);
            const double energy = crash.energy();
            met = crash.run(1) || met;
            ASSERT_LT(glm::distance(crash.momentum(), momentum), 1e-6) << "trial " << trial;
            ASSERT_LE(crash.energy(), energy * (1.0 + 1e-4)) << "trial " << trial;
        }
        crashes += met ? 1 : 0;
    }
    EXPECT_GT(crashes, 80);
}

TEST(HullOnRoad, ARoofSlidesOverFineRoadWithNoHopOrSwerve) {
    TestDrive car(roadFrom("closed: no\n0 0 20\n0 0 -50\n0 0 -120\n0 0 -200\n", 8), roadster());
    car.world.place(0, {{{0.4, 1.22, 0.0}, facing({0, 0, -1}, {0, -1, 0})}, {0.0, 0.0, -30.0}});
    for (int step = 0; step < 8 * kTimeStepsPerSecond; ++step) {
        car.advance({});
        ASSERT_NEAR(car.position().y, 0.75, 0.003) << "step " << step;
        ASSERT_NEAR(car.position().x, 0.4, 0.02) << "step " << step;
    }
    EXPECT_LT(car.state().speed(), 0.01);
    EXPECT_NEAR(std::remainder(car.state().pose.heading(), 360.0), 0.0, 0.5);
}

TEST(HullOnRoad, NothingTunnelsAt100MetresASecond) {
    std::mt19937 random(9);
    std::normal_distribution<double> normal;
    TestDrive car(skidPad(), roadster());
    for (int trial = 0; trial < 60; ++trial) {
        const double side = trial % 2 == 0 ? 1.0 : -1.0;
        const Quat turned = glm::normalize(Quat{normal(random), normal(random), normal(random), normal(random)});
        car.world.place(0, {{{0.0, side * (5.0 + 0.01 * trial), 0.0}, turned}, {0.0, -side * 100.0, 0.0}});
        for (int step = 0; step < 60; ++step) {
            car.advance({});
            ASSERT_GT(side * car.position().y, 0.1) << "trial " << trial << ", step " << step;
        }
    }
}

TEST(HullOnRoad, TheEndOfTheRoadStopsACarThatFliesIntoIt) {
    TestDrive car(roadFrom("closed: no\n0 0 0\n0 0 -100\n"), roadster(), {0.0, -0.55, 6.0}, 0.0, 100.0);
    car.hold({}, 0.1);
    EXPECT_GT(car.position().z, 0.0);
}

TEST(HullOnRoad, ACarTipsOffTheEdgeByItsOwnWeight) {
    TestDrive car(roadFrom("closed: no\n0 0 0\n0 0 -100\n"), roadster(), {6.3, 0.0, -50.0});
    car.hold({}, 4.0);
    EXPECT_LT(car.position().y, -10.0);
}

TEST(Walls, HoldACarThatHitsAt40MetresASecondAnd25Degrees) {
    const TrackPtr road = roadFrom("closed: no\nwalls: both\n0 0 50\n0 0 -100\n0 0 -250\n0 0 -400\n", 6);
    for (const Handling handling : kEveryHandling) {
        for (const double bearing : {25.0, -25.0}) {
            TestDrive car(road, roadster(handling), Vec3(0.0), bearing, 40.0);
            for (int step = 0; step < 3 * kTimeStepsPerSecond; ++step) {
                car.advance({.throttle = 1.0});
                ASSERT_LT(std::abs(car.position().x), 5.3) << nameOf(handling);
                ASSERT_GT(car.state().pose.up().y, 0.9) << nameOf(handling);
            }
            EXPECT_LT(car.state().velocity.z, -20.0) << nameOf(handling);
        }
    }
}

TEST(Walls, HoldACarThatHitsSquarelyAt100MetresASecond) {
    TestDrive car(roadFrom("closed: no\nwalls: both\n0 0 50\n0 0 -100\n"), roadster(), Vec3(0.0), 90.0, 100.0);
    car.hold({}, 1.0);
    EXPECT_LT(car.position().x, 4.0);
    EXPECT_EQ(car.state().wheelsOnRoad(), 4);
}

TEST(Walls, ACarLeaningOnEitherSideOfABendDoesNotCatchOnTheJoins) {
    const TrackPtr ring = roadFrom("walls: both\nwidth: 8\n0 0 0\n100 0 -100\n0 0 -200\n-100 0 -100\n");
    for (const double steer : {-0.45, 0.1}) {
        TestDrive car(ring, roadster(), Vec3(0.0), 90.0, 15.0);
        int touches = 0;
        for (int step = 0; step < 20 * kTimeStepsPerSecond; ++step) {
            const double speed = car.state().speed();
            car.advance({.throttle = speed < 15.0 ? 1.0 : 0.0, .steer = steer});
            touches += static_cast<int>(car.world.collisions().size());
            ASSERT_GT(car.state().speed(), speed - 1.0) << "steer " << steer << ", step " << step;
        }
        EXPECT_GT(touches, 100) << steer;
        EXPECT_GT(car.state().speed(), 14.0) << steer;
    }
}

} // namespace
} // namespace camber::test
