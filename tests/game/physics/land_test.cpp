#include "course/abreast.hpp"
#include "course/centre_line.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/layouts.hpp"

#include <gtest/gtest.h>

#include <random>

namespace camber::test {
namespace {

constexpr std::array kLooseSurfaces = {Surface::Grass, Surface::Gravel, Surface::Sand, Surface::Snow};

/// A straight road north from z = 500, in a plain.
const TrackPtr& roadInAPlain() {
    static const TrackPtr track = roadFrom("closed: no\nground: flat\ntheme: bare\nscenery: none\n0 0 500\n0 0 -500\n");
    return track;
}

/// Land of a given shape, with its only road far overhead.
TrackPtr landShaped(double cellSize, const std::function<double(double, double)>& height,
                    Surface surface = Surface::Grass) {
    Track track = *roadFarOverhead();
    track.ground = landOf(120, cellSize, height);
    return coveredWith(track, surface);
}

void setDown(TestDrive& car, const Vec3& place, double heading, double speed) {
    Placement placement = car.world.placementAt(groundAt(car.world.collisionWorld(), place), heading);
    placement.velocity = placement.footprint.forward() * speed;
    car.world.place(0, placement);
}

TEST(OnLand, EveryCarPullsAwayOnEverySurfaceAndClimbsAVerge) {
    for (const Surface surface : kLooseSurfaces) {
        const TrackPtr slope = landShaped(
            4.0, [](double, double z) { return -0.1 * z; }, surface);
        for (const char* name : {"roadster", "hatchback", "rally"}) {
            for (const Handling handling : kEveryHandling) {
                for (const bool aids : {true, false}) {
                    TestDrive car(slope, sampleCar(name, handling, aids));
                    car.hold({.throttle = aids ? 1.0 : 0.6}, 8.0);
                    EXPECT_GT(car.position().y, 1.0)
                        << nameOf(surface) << ' ' << name << ' ' << nameOf(handling) << ' ' << aids;
                    EXPECT_EQ(car.state().surface(), surface);
                }
            }
        }
    }
}

TEST(OnLand, LooseGroundSlowsACarAndSandAndGravelMost) {
    for (const Handling handling : kEveryHandling) {
        const auto speedAfterCrossing = [&](Surface surface) {
            TestDrive car(coveredWith(*roadInAPlain(), surface), roadster(handling));
            setDown(car, {60.0, 0.0, 400.0}, 0.0, 40.0);
            car.hold({.throttle = 1.0}, 4.0);
            return car.state().speed();
        };
        EXPECT_LT(speedAfterCrossing(Surface::Grass), speedAfterCrossing(Surface::Asphalt) - 5.0) << nameOf(handling);
        EXPECT_LT(speedAfterCrossing(Surface::Gravel), speedAfterCrossing(Surface::Grass) - 5.0) << nameOf(handling);
        EXPECT_LT(speedAfterCrossing(Surface::Sand), speedAfterCrossing(Surface::Gravel)) << nameOf(handling);
        EXPECT_LT(speedAfterCrossing(Surface::Snow), speedAfterCrossing(Surface::Grass)) << nameOf(handling);
    }
}

TEST(OnLand, ACarCornersAsHardAsTheSurfacesGripAllows) {
    for (const Surface surface : kLooseSurfaces) {
        TestDrive car(landShaped(4.0, plainAt, surface), roadster(), Vec3(0.0), 0.0, 15.0);
        car.hold({.throttle = 0.3, .steer = 1.0}, 2.0);
        const double sideways = glm::length(car.state().forces.turning) / (roadster().spec.body.mass * kGravity);
        EXPECT_NEAR(sideways / propertiesOf(surface).grip, 0.9, 0.2) << nameOf(surface);
    }
}

TEST(OnLand, RockDrivesAsDirtAndConcreteAsAsphalt) {
    for (const auto& [material, surface] :
         {std::pair(Material::Rock, Surface::Dirt), {Material::Concrete, Surface::Asphalt}}) {
        Track track = *landShaped(4.0, plainAt);
        track.ground.parts[0].material = material;
        EXPECT_EQ(TestDrive(std::make_shared<Track>(track), roadster()).state().surface(), surface);
    }
}

TEST(OnLand, ATarmacRunoffDrivesAsAsphalt) {
    Track track = *roadFrom("closed: no\nground: flat\n0 0 0\n0 0 -400\n");
    track.ground.parts = {{Material::Tarmac, 0, track.ground.triangles.size()}};
    TestDrive car(std::make_shared<const Track>(track), roadster(), Vec3(8.0, 0.0, -150.0) - track.origin);
    car.hold({}, 0.3);
    EXPECT_EQ(car.state().wheelsOnRoad(), 0);
    EXPECT_EQ(car.state().surface(), Surface::Asphalt);
}

TEST(OnLand, NoRaySlipsThroughTheRoadsEdge) {
    std::mt19937 random(3);
    std::uniform_real_distribution<double> share;
    for (const int level : {2, 4, 6}) {
        const TrackPtr track = hillCircuit(level);
        const CollisionWorld world(*track);
        RayCache cache;
        for (std::size_t step = 0; step < track->stepCount(); ++step) {
            const auto holds = [step](const RowRange& range) { return step + 1 >= range.first && step <= range.last; };
            for (int i = 0; i < 60 && !std::ranges::any_of(track->bridges, holds); ++i) {
                const int column = i < 30 ? 0 : track->across - 1;
                const Vec3 edge = glm::mix(Vec3(track->road.positions[track->vertexAt(step, column)]),
                                           Vec3(track->road.positions[track->vertexAt(step + 1, column)]),
                                           i % 30 == 0 ? 0.0 : share(random));
                const Vec3 inward = glm::normalize(Vec3(track->centre(step)) - edge);
                const Vec3 target = edge + inward * (i % 3 == 0 ? 0.0 : std::pow(share(random) - 0.5, 5.0));
                const Vec3 back = glm::normalize(Vec3(track->up(step)) + 0.2 * share(random) * inward);
                RayHit hit;
                ASSERT_TRUE(world.cast({target + 0.3 * back, -back, 0.5}, cache, hit)) << level << ", step " << step;
                ASSERT_LT(hit.distance, 0.31) << level << ", step " << step;
            }
        }
    }
}

TEST(OnLand, TheRoadsEdgeIsNoBump) {
    for (const TrackPtr& track : {inOpenCountry(*roadInAPlain()), inOpenCountry(*hillCircuit())}) {
        for (const double distance : {40.0, 90.0, 130.0, 200.0, track->length() - 250.0, track->length() - 180.0}) {
            for (const double angle : {-25.0, -12.0, 12.0, 25.0}) {
                const RoadFrame road = frameAt(*track, distance);
                const double heading = roadHeadingOf(road) + angle;
                TestDrive car(track, roadster(), road.pointAt(std::copysign(4.0, angle)), heading, 30.0);
                const double resting = roadster().spec.body.mass * kGravity / kWheelCount;
                int crossings = 0;
                CarState before = car.state();
                for (int i = 0; i < kTimeStepsPerSecond; ++i) {
                    const CarState now = car.state();
                    car.advance({});
                    for (std::size_t wheel = 0; wheel < kWheelCount; ++wheel) {
                        // A wheel's load comes from where its ray ended a time step before.
                        if (before.wheels[wheel].road && !now.wheels[wheel].road) {
                            ++crossings;
                            EXPECT_NEAR(car.state().wheels[wheel].load, now.wheels[wheel].load, 0.25 * resting)
                                << distance << " m, " << angle;
                        }
                    }
                    before = now;
                }
                EXPECT_GT(crossings, 0) << distance << " m, " << angle;
            }
        }
    }
}

TEST(OnLand, TunnelWallsAndParapetsKeepInEveryCarThatIsSentAtThem) {
    const TrackPtr track = hillCircuit();
    ASSERT_FALSE(track->bridges.empty() || track->tunnels.empty());
    for (const Handling handling : kEveryHandling) {
        TestDrive car(track, roadster(handling));
        for (const RowRange& range : {track->bridges[0], track->tunnels[0]}) {
            for (const double angle : {-90.0, -40.0, -12.0, 12.0, 40.0, 90.0}) {
                for (const double speed : {15.0, 100.0}) {
                    const RoadFrame road = frameAt(*track, track->distances[range.first] + 30.0);
                    Placement start = car.world.placementAt(road.centre, roadHeadingOf(road) + angle);
                    start.velocity = start.footprint.forward() * speed;
                    car.world.place(0, start);
                    for (int i = 0; i < 3 * kTimeStepsPerSecond / 4; ++i) {
                        car.advance({.throttle = 1.0});
                        const RoadFrame here = frameAt(*track, nearestOn(*track, car.position()).distance);
                        ASSERT_LT(std::abs(glm::dot(car.position() - here.centre, here.right)), 7.5)
                            << nameOf(handling) << ", row " << range.first << ", " << angle << "°, " << speed << " m/s";
                    }
                }
            }
        }
    }
}

TEST(OnLand, ADrifterFollowsABankAndFliesOnlyOffADrop) {
    for (const double steepness : {0.66, 8.0}) {
        const auto height = [=](double, double z) { return std::clamp(z * steepness, -8.0, 0.0); };
        TestDrive car(landShaped(1.0, height), roadster(Handling::Drifter), {0.0, 0.0, 10.0}, 0.0, 12.0);
        int inTheAir = 0;
        while (car.position().z > -50.0 && inTheAir < 10 * kTimeStepsPerSecond && car.state().speed() > 1.0) {
            car.advance({.throttle = car.state().speed() < 12.0 ? 1.0 : 0.0});
            inTheAir += car.state().wheelsGrounded() == 0 ? 1 : 0;
        }
        EXPECT_NEAR(inTheAir * kTimeStep, steepness < 1.0 ? 0.0 : std::sqrt(2.0 * 8.0 / kGravity), 0.25);
        EXPECT_LT(car.position().z, -50.0);
        EXPECT_NEAR(car.position().y, -8.0 + kRoadsterCentreHeight, 0.01);
        EXPECT_EQ(car.state().wheelsGrounded(), 4);
    }
}

TEST(OnLand, ACliffStopsEveryCar) {
    const TrackPtr cliff = landShaped(1.0, [](double, double z) { return std::clamp(-4.0 * z, 0.0, 60.0); });
    for (const Handling handling : kEveryHandling) {
        for (const double speed : {5.0, 30.0, 100.0}) {
            TestDrive car(cliff, roadster(handling), {0.0, 0.0, 10.0}, 0.0, speed);
            car.hold({.throttle = 1.0}, 6.0);
            EXPECT_GT(car.position().z, 0.0) << nameOf(handling) << ' ' << speed;
            EXPECT_LT(car.position().y, 2.5) << nameOf(handling) << ' ' << speed;
        }
    }
}

} // namespace
} // namespace camber::test
