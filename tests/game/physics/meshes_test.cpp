#include "course/abreast.hpp"
#include "course/centre_line.hpp"
#include "game/physics/mesh_collider.hpp"
#include "tests/game/scenes.hpp"

#include <gtest/gtest.h>

#include <random>

namespace camber::test {
namespace {

/// With its only road far overhead.
TrackPtr placeOf(Mesh solid) {
    return withSolid(*roadFarOverhead(), std::move(solid));
}

/// Adds a block whose faces have vertices of their own.
void addBlock(Mesh& mesh, const Vec3& low, const Vec3& high) {
    const Hull block = boxHull(low, high);
    mesh.parts.push_back({Material::Wall, mesh.triangles.size(), 2 * block.faces.size()});
    for (const HullFace& face : block.faces) {
        const std::uint32_t first = static_cast<std::uint32_t>(mesh.positions.size());
        for (const std::size_t corner : face.corners) {
            mesh.positions.emplace_back(block.points[corner]);
            mesh.normals.emplace_back(face.normal);
        }
        mesh.triangles.emplace_back(first, first + 1, first + 2);
        mesh.triangles.emplace_back(first, first + 2, first + 3);
    }
}

TrackPtr skidPadWithBlock(const Vec3& low, const Vec3& high) {
    Mesh mesh;
    addBlock(mesh, low, high);
    return withSolid(*skidPad(), mesh);
}

/// The car may slew round what it hits, but that never comes into its hull.
void expectStoppedAt(TestDrive& car, const Vec3& point) {
    const Hull& hull = car.world.hull(0);
    double closest = HUGE_VAL;
    for (int i = 0; i < 3 * kTimeStepsPerSecond / 2; ++i) {
        car.advance({.throttle = closest > 0.1 ? 1.0 : 0.0});
        const Vec3 own = car.state().pose.toLocal(point);
        closest = std::min(closest, hull.faces[hull.faceNearest(own)].heightOf(own));
    }
    EXPECT_NEAR(closest, 0.0, 0.02);
    EXPECT_LT(car.state().speed(), 2.0);
}

TEST(CollisionWorld, AWheelLearnsItsSurfaceAndWhetherItIsOnARoad) {
    const TrackPtr track =
        withSolid(*roadFrom("closed: no\n0 0 50\n0 0 -50\n"), landOf(20, 5.0, [](double, double) { return -0.02; }));
    const TestDrive astride(track, roadster(), {6.0, 0.0, -20.0});
    EXPECT_EQ(astride.state().wheelsGrounded(), 4);
    EXPECT_EQ(astride.state().wheelsOnRoad(), 2);
    const WheelState& left = astride.state().wheels[0];
    EXPECT_EQ(left.surface, Surface::Asphalt);
    ASSERT_TRUE(left.road);
    EXPECT_LE(track->distances[left.road->step], 71.2);
    EXPECT_GE(track->distances[left.road->step + 1], 71.2);
    EXPECT_EQ(astride.state().wheels[1].surface, Surface::Dirt);
    EXPECT_EQ(TestDrive(track, roadster(), {20.0, 0.0, 20.0}).state().wheels[1].surface, Surface::Ice);
}

TEST(CollisionWorld, ACarWhoseFirstWheelIsOffTheRoadStillKnowsWhereOnItItIs) {
    const TestDrive car(roadFrom("closed: no\n0 0 50\n0 0 -50\n"), roadster(), {-6.0, 0.0, -20.0});
    EXPECT_FALSE(car.state().wheels[0].grounded);
    EXPECT_TRUE(car.state().roadStep());
}

TEST(Meshes, AMovingRayFindsTheNearerOfTwoSheetsThatWeaveThroughEachOther) {
    const Mesh level = landOf(40, 5.0, plainAt);
    const Mesh wavy = landOf(130, 1.5, [](double x, double z) { return 0.15 * std::sin(0.3 * x) * std::cos(0.2 * z); });
    const MeshCollider meshes({&level, &wavy});
    MeshCache cache;
    std::array<int, 2> hits = {};
    for (int i = 0; i < 20'000; ++i) {
        const double angle = 0.001 * i;
        const Ray ray = {Vec3(std::sin(angle), 0.0, std::cos(angle)) * (90.0 - 4.0 * angle) + Vec3(0.0, 0.3, 0.0),
                         glm::normalize(Vec3(0.4 * std::sin(7.0 * angle), -1.0, 0.2)), 0.6};
        if (!cache.covers(ray.bounds())) {
            meshes.fill(ray, cache);
        }
        RayHit hit;
        ASSERT_TRUE(meshes.cast(ray, cache, hit)) << "ray " << i;
        const TriangleHit nearest = meshes.findNearest(ray).value();
        ASSERT_EQ(hit.distance, nearest.distance) << "ray " << i;
        ++hits[nearest.triangle->mesh];
    }
    EXPECT_GT(std::min(hits[0], hits[1]), 5'000);
}

TEST(Meshes, EveryModelDrivesOverHills) {
    const TrackPtr track = placeOf(landOf(200, 4.0, hillsAt));
    for (const Handling handling : kEveryHandling) {
        TestDrive car(track, roadster(handling), {0.0, hillsAt(0.0, -10.0), -10.0}, 30.0, 12.0);
        for (int i = 0; i < 15 * kTimeStepsPerSecond; ++i) {
            car.advance({.throttle = car.state().speed() < 12.0 ? 1.0 : 0.0});
            ASSERT_NEAR(car.position().y - hillsAt(car.position().x, car.position().z), kRoadsterCentreHeight, 0.1)
                << nameOf(handling);
            ASSERT_TRUE(car.world.collisions().empty()) << nameOf(handling);
        }
        EXPECT_GT(glm::length(car.position()), 120.0) << nameOf(handling);
    }
}

TEST(Meshes, ARoofSlidesOverFineLandWithNoHopOrSwerve) {
    for (const double cell : {0.7, 5.0}) {
        TestDrive car(placeOf(landOf(static_cast<std::uint32_t>(140.0 / cell), cell, plainAt)), roadster());
        const Vec3 way = directionOf(20.0);
        car.world.place(0, {{Vec3(0.0, 1.22, 0.0) - 55.0 * way, facing(way, {0, -1, 0})}, 30.0 * way});
        for (int i = 0; i < 8 * kTimeStepsPerSecond; ++i) {
            const double speed = car.state().speed();
            car.advance({});
            ASSERT_NEAR(car.position().y, 0.75, 0.003) << cell << " m, time step " << i;
            ASSERT_GT(car.state().speed(), speed - 0.1) << cell << " m, time step " << i;
        }
        EXPECT_LT(car.state().speed(), 0.01);
        EXPECT_NEAR(car.state().pose.heading(), 20.0, 0.5);
    }
}

TEST(Meshes, NothingTunnelsThroughHillsAt100MetresASecond) {
    std::mt19937 random(4);
    std::normal_distribution<double> normal;
    TestDrive car(placeOf(landOf(200, 2.0, hillsAt)), roadster());
    for (int trial = 0; trial < 200; ++trial) {
        const Quat turned = glm::normalize(Quat{normal(random), normal(random), normal(random), normal(random)});
        const Vec3 start = {20.0 * normal(random), 0.0, 20.0 * normal(random)};
        const Vec3 way = glm::normalize(Vec3{normal(random), -1.0, normal(random)});
        car.world.place(0, {{start + Vec3(0.0, hillsAt(start.x, start.z) + 5.0, 0.0), turned}, 100.0 * way});
        for (int i = 0; i < 60; ++i) {
            car.advance({});
            ASSERT_GT(car.position().y - hillsAt(car.position().x, car.position().z), 0.1)
                << "trial " << trial << ", time step " << i;
        }
    }
}

TEST(Meshes, APierOrAPostBetweenTheHullsCornersStopsACar) {
    for (const Handling handling : kEveryHandling) {
        for (const double height : {0.8, 10.0}) {
            const TrackPtr track = skidPadWithBlock({-0.1, 0.0, -6.2}, {0.1, height, -6.0});
            for (const double speed : {8.0, 37.0, 100.0}) {
                TestDrive car(track, roadster(handling), Vec3(0.0), 0.0, speed);
                SCOPED_TRACE(testing::Message() << nameOf(handling) << ", " << height << " m, " << speed << " m/s");
                expectStoppedAt(car, {0.0, 0.5, -6.0});
            }
        }
    }
}

TEST(Meshes, ADeadCentreHitOnANarrowPostDoesNotSlewTheCar) {
    for (const Handling handling : kEveryHandling) {
        for (const double half : {0.03, 0.1, 0.3}) {
            TestDrive car(skidPadWithBlock({-half, 0.0, -6.2}, {half, 10.0, -6.0}), roadster(handling), Vec3(0.0), 0.0,
                          100.0);
            car.hold({}, 2.0);
            EXPECT_NEAR(std::remainder(car.state().pose.heading(), 360.0), 0.0, 1.0)
                << nameOf(handling) << ", " << half;
            EXPECT_NEAR(car.position().x, 0.0, 0.05) << nameOf(handling) << ", " << half;
        }
    }
}

TEST(Meshes, ACarRestsOnItsFloorAcrossANarrowBlock) {
    TestDrive car(skidPadWithBlock({-0.5, 0.0, -0.6}, {0.5, 1.0, 0.6}), roadster(), {0.0, 1.0, 0.0});
    car.hold({}, 3.0);
    EXPECT_NEAR(car.position().y, 1.25, 0.01);
    EXPECT_LT(car.state().speed(), 0.01);
}

TEST(Meshes, ACarSlidesAlongARowOfBlocksAsAlongOneWall) {
    Mesh blocks;
    for (int i = 0; i < 100; ++i) {
        addBlock(blocks, {2.0, 0.0, -3.0 * (i + 1)}, {2.5, 1.0, -3.0 * i});
    }
    const TrackPtr track = withSolid(*skidPad(), blocks);
    for (const double speed : {10.0, 100.0}) {
        TestDrive car(track, roadster(), {0.9, 0.0, -5.0}, 3.0, speed);
        int touches = 0;
        for (int i = 0; i < 5 * kTimeStepsPerSecond / 2; ++i) {
            const double before = car.state().speed();
            car.advance({.throttle = 0.3, .steer = 0.3});
            touches += static_cast<int>(car.world.collisions().size());
            ASSERT_GT(car.state().speed(), before - 1.0) << speed << " m/s, time step " << i;
        }
        EXPECT_GT(touches, 50) << speed;
    }
}

TEST(Walls, AreHitWhereTheyAreDrawn) {
    const TrackPtr road = roadFrom("closed: no\nwalls: both\n0 0 50\n0 0 -100\n");
    Mesh moved = road->walls;
    for (glm::vec3& position : moved.positions) {
        position.x *= 0.5F;
    }
    TestDrive car(withSolid(*road, moved), roadster(), Vec3(0.0), 90.0, 5.0);
    car.hold({.throttle = 0.5}, 2.0);
    EXPECT_NEAR(car.position().x, 3.0 - 0.5 * kRoadsterLength, 0.03);
}

TEST(Walls, TheEndOfOneStopsACar) {
    for (const double speed : {10.0, 100.0}) {
        TestDrive car(withSolid(*skidPad(), roadFrom("closed: no\nwalls: right\n0 0 0\n0 0 -100\n")->walls), roadster(),
                      {6.2, 0.0, 6.0}, 0.0, speed);
        SCOPED_TRACE(speed);
        expectStoppedAt(car, {6.2, 0.5, 0.0});
    }
}

TEST(Walls, KeepInEveryCarThatIsSentAtThemAndNoneSnags) {
    std::mt19937 random(2);
    std::uniform_real_distribution<double> share;
    for (const int level : {4, 6}) {
        const TrackPtr ring = roadFrom("walls: both\n0 0 0\n200 0 -200\n0 0 -400\n-200 0 -200\n", level);
        for (int trial = 0; trial < 90; ++trial) {
            // Every third starts just short of the place where the walls' ends meet.
            const RoadFrame start = frameAt(*ring, trial % 3 == 0 ? -30.0 * share(random) : 1200.0 * share(random));
            const double heading = roadHeadingOf(start);
            const Handling handling = static_cast<Handling>(trial / 3 % 3);
            TestDrive car(ring, roadster(handling), start.centre, heading + 50.0 * share(random) - 25.0,
                          20.0 + 80.0 * share(random));
            for (int i = 0; i < kTimeStepsPerSecond; ++i) {
                car.advance({.throttle = 1.0});
                const RoadFrame here = frameAt(*ring, nearestOn(*ring, car.position()).distance);
                ASSERT_LT(std::abs(glm::dot(car.position() - here.centre, here.right)), 5.5)
                    << level << ", trial " << trial;
                for (const Collision& collision : car.world.collisions()) {
                    ASSERT_LT(std::abs(glm::dot(collision.normal, here.forward)), 0.2) << level << ", trial " << trial;
                }
            }
        }
    }
}

} // namespace
} // namespace camber::test
