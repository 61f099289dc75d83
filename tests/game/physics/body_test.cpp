#include "course/centre_line.hpp"
#include "game/physics/car.hpp"
#include "game/physics/collision_world.hpp"
#include "game/race/follower.hpp"
#include "tests/game/scenes.hpp"

#include <gtest/gtest.h>

#include <random>

namespace camber::test {
namespace {

constexpr std::string_view kHillyRing =
    "width: 60\nwalls: both\n0 0 0\n200 25 -40 60 10\n300 5 -250\n100 30 -380 60 -12\n"
    "-120 10 -300\n-150 0 -80\n";

Controls randomKeys(std::mt19937& random) {
    const auto chance = [&](double share) { return std::bernoulli_distribution(share)(random) ? 1.0 : 0.0; };
    return {chance(0.55), chance(0.12), chance(0.35) - chance(0.35), chance(0.08)};
}

class EachModel : public testing::TestWithParam<Handling> {};
class EachSprungModel : public testing::TestWithParam<Handling> {};

std::string handlingName(const testing::TestParamInfo<Handling>& handling) {
    return std::string(nameOf(handling.param));
}

INSTANTIATE_TEST_SUITE_P(, EachModel, testing::ValuesIn(kEveryHandling), handlingName);
INSTANTIATE_TEST_SUITE_P(, EachSprungModel, testing::Values(Handling::Sim, Handling::Arcade), handlingName);

TEST_P(EachSprungModel, EveryCarRestsAtHalfTravel) {
    for (const char* name : {"roadster", "hatchback", "rally"}) {
        TestDrive car(skidPad(), sampleCar(name, GetParam()));
        car.hold({}, 3.0);
        for (const WheelState& wheel : car.state().wheels) {
            EXPECT_NEAR(wheel.compression, 0.5, 1e-3) << name;
        }
        EXPECT_NEAR(car.position().y, car.world.setup(0).spec.body.centreOfMassHeight, 1e-3) << name;
    }
}

TEST_P(EachSprungModel, DroppedFromFiveMetresItSettlesWithoutLeavingTheRoadAgain) {
    TestDrive car(skidPad(), roadster(GetParam()), {0.0, 5.0, 0.0});
    bool landed = false;
    for (int step = 0; step < 3 * kTimeStepsPerSecond; ++step) {
        car.advance({});
        ASSERT_TRUE(!landed || car.state().wheelsOnRoad() == 4) << "step " << step;
        landed = car.state().wheelsOnRoad() == 4;
    }
    EXPECT_LT(car.state().speed(), 1e-3);
    EXPECT_NEAR(car.position().y, kRoadsterCentreHeight, 1e-3);
}

TEST_P(EachSprungModel, ParkedOnASlopeItDoesNotCreep) {
    const TrackPtr slope = roadFrom("closed: no\nup: y\nwidth: 40\n0 -26.795 100\n0 26.795 -100\n"); // 15°
    for (const double heading : {0.0, 45.0, 90.0, 180.0}) {
        TestDrive car(slope, roadster(GetParam()), Vec3(0.0), heading);
        const Vec3 start = car.position();
        car.hold({.handbrake = 1.0}, 5.0);
        const Vec3 settled = car.position();
        car.hold({.handbrake = 1.0}, 55.0);
        EXPECT_LT(glm::distance(car.position(), start), 0.01) << heading;
        EXPECT_LT(glm::distance(car.position(), settled), 1e-4) << heading;
    }
}

TEST_P(EachSprungModel, TheJoinsOfARampDoNotJoltTheWheels) {
    const TrackPtr ramp = caseRoad("ramp");
    for (const double speed : {2.0, 30.0}) {
        TestDrive car(ramp, roadster(GetParam()), {60.0, 0.0, 0.0}, 90.0, speed);
        const double resting = 0.25 * kRoadsterMass * kGravity;
        const auto cruise = [&](const CarState& state) {
            return Controls{.throttle = std::clamp(0.1 + 0.2 * (speed - state.speed()), 0.0, 1.0)};
        };
        car.drive(cruise, 0.2);
        double sharpest = 0.0;
        for (int step = 0; step < 100 * kTimeStepsPerSecond && car.position().x < 190.0; ++step) {
            const double before = car.state().wheels[0].load;
            car.advance(cruise(car.state()));
            sharpest = std::max(sharpest, std::abs(car.state().wheels[0].load - before) / resting);
        }
        EXPECT_GE(car.position().x, 190.0);
        EXPECT_LT(sharpest, speed < 10.0 ? 0.05 : 0.25) << speed;
    }
}

TEST_P(EachSprungModel, AFastCarStaysOnTheDrivingSideOfALoop) {
    const TrackPtr loop = caseRoad("loop");
    for (const double speed : {45.0, 70.0}) {
        const RoadFrame start = frameAt(*loop, 240.0);
        TestDrive car(loop, roadster(GetParam()), start.centre, roadHeadingOf(start), speed);
        Follower follower;
        follower.reset(*loop, {.distance = 240.0}, car.position());
        for (int step = 0; step < 10 * kTimeStepsPerSecond && follower.place().distance < 480.0; ++step) {
            const Vec3 aim = car.state().pose.toLocal(frameAt(*loop, follower.place().distance + 12.0).centre);
            car.advance({.throttle = 0.5, .steer = aim.x * (GetParam() == Handling::Sim ? 0.5 : 0.05)});
            follower.follow(*loop, car.state());
            const double height = glm::dot(car.position() - follower.nearest(), follower.frame().up);
            ASSERT_TRUE(height > 0.2 && height < 0.8)
                << height << " m up at " << follower.place().distance << ", from " << speed;
        }
        EXPECT_GE(follower.place().distance, 480.0);
    }
}

TEST_P(EachModel, BoostPushesACarThatStillStandsOnTheAsphaltBeneath) {
    TestDrive boosted(skidPad("boost"), roadster(GetParam()), Vec3(0.0), 0.0, 20.0);
    TestDrive plain(skidPad(), roadster(GetParam()), Vec3(0.0), 0.0, 20.0);
    boosted.hold({}, 1.0);
    plain.hold({}, 1.0);
    EXPECT_GT(boosted.state().speed(), plain.state().speed() + 3.0);
    EXPECT_NEAR(boosted.position().y, plain.position().y, 2e-3);
    EXPECT_EQ(boosted.state().wheels[0].surface, Surface::Boost);
}

TEST_P(EachModel, TheSixForcesSumToMassTimesAcceleration) {
    const TrackPtr road = roadFrom(kHillyRing);
    TestDrive car(road, roadster(GetParam()), Vec3(0.0), 90.0, 30.0);
    std::mt19937 random(1);
    Controls keys;
    int collisions = 0;
    for (int step = 0; step < 90 * kTimeStepsPerSecond; ++step) {
        keys = step % 50 == 0 ? randomKeys(random) : keys;
        const Vec3 before = car.state().velocity;
        car.advance(keys);
        const Vec3 netForce = (car.state().velocity - before) * (kRoadsterMass * kTimeStepsPerSecond);
        ASSERT_LT(glm::distance(car.state().forces.sum(), netForce), 1e-4) << "step " << step;
        collisions += static_cast<int>(car.world.collisions().size());
    }
    EXPECT_GT(collisions, 0);
}

TEST_P(EachModel, TheSameInputsGiveTheSameStateAndOthersDoNot) {
    const TrackPtr road = roadFrom(kHillyRing);
    const auto hashFor = [&](unsigned seed) {
        TestDrive car(road, roadster(GetParam()), Vec3(0.0), 90.0);
        std::mt19937 random(seed);
        for (int press = 0; press < 40; ++press) {
            car.hold(randomKeys(random), 0.5);
        }
        return car.world.stateHash();
    };
    EXPECT_EQ(hashFor(1), hashFor(1));
    EXPECT_NE(hashFor(1), hashFor(2));
}

/// Whether the centre of mass went through the road between two places.
bool crossedRoad(const World& world, const Vec3& from, const Vec3& to) {
    RoadCursor cursor;
    RayHit hit;
    return world.collisionWorld().road().cast({from, unitOr(to - from, {0.0, 1.0, 0.0}), glm::distance(from, to)},
                                              cursor, hit);
}

TEST_P(EachModel, AnHourOfRandomKeysBreaksNothingAndMakesNoEnergy) {
#ifdef CAMBER_SANITIZE
    constexpr int kMinutes = 2;
#else
    constexpr int kMinutes = 60;
#endif
    const TrackPtr road = roadFrom(kHillyRing);
    std::mt19937 random(7);
    for (int minute = 0; minute < kMinutes; ++minute) {
        const Vec3 place = frameAt(*road, 97.0 * minute).centre;
        TestDrive car(road, roadster(GetParam(), minute % 2 == 0), place, 41.0 * minute, 10.0);
        for (int press = 0; press < 120; ++press) {
            const Controls keys = randomKeys(random);
            const double energy = car.energy();
            for (int step = 0; step < kTimeStepsPerSecond / 2; ++step) {
                const Vec3 from = car.position();
                car.advance(keys);
                ASSERT_TRUE(std::isfinite(car.energy())) << "minute " << minute;
                ASSERT_TRUE(car.state().tippedOff || !crossedRoad(car.world, from, car.position()))
                    << "minute " << minute;
            }
            // The brake is reverse's throttle, and a drifter climbs for nothing.
            if (keys.throttle == 0.0 && (keys.brake == 0.0 || car.state().gear > 0) &&
                GetParam() != Handling::Drifter) {
                constexpr double kOneCentimetreOfHeight = kRoadsterMass * kGravity * 0.01;
                ASSERT_LT(car.energy(), energy + kOneCentimetreOfHeight) << "minute " << minute << ", press " << press;
            }
        }
    }
}

} // namespace
} // namespace camber::test
