#include "course/centre_line.hpp"
#include "game/files/lap_key.hpp"
#include "tests/game/embree_road.hpp"
#include "tests/game/scenes.hpp"
#include "trackformat/model.hpp"

#include <gtest/gtest.h>

#include <numbers>
#include <random>

namespace camber::test {
namespace {

/// The track with these uses of one model: a cube of 1 m, whose origin is the middle of its base.
TrackPtr withCubes(Track track, std::vector<SceneryObject> objects) {
    Model cube;
    cube.addBox({-0.5F, 0.0F, -0.5F}, {0.5F, 1.0F, 0.5F}, {});
    track.scenery = {{{"cube", std::make_shared<const Model>(cube)}}, std::move(objects)};
    return std::make_shared<const Track>(std::move(track));
}

TEST(SolidScenery, APostStopsACarAtAnySpeedUnlessItIsNotSolid) {
    for (const bool solid : {true, false}) {
        const TrackPtr track = withCubes(
            *skidPad(), {{.position = {0.0F, 0.0F, -20.0F}, .yaw = 0.4F, .scale = {0.3F, 5.0F, 0.3F}, .solid = solid}});
        for (const Handling handling : kEveryHandling) {
            for (const double speed : {30.0, 55.0, 70.0}) {
                TestDrive car(track, roadster(handling), {0.0, 0.0, -12.0}, 0.0, speed);
                car.hold({}, 0.5);
                EXPECT_EQ(car.position().z > -20.0, solid) << nameOf(handling) << " at " << speed;
            }
        }
    }
}

TEST(SolidScenery, IsHitWhereItIsTurnedAndScaledTo) {
    // Its own z, 8 m long, is turned to lie across the car's way.
    const TrackPtr track = withCubes(*skidPad(), {{.position = {3.0F, 0.0F, -20.0F},
                                                   .yaw = std::numbers::pi_v<float> / 2.0F,
                                                   .scale = {2.0F, 2.0F, 8.0F},
                                                   .solid = true}});
    TestDrive car(track, roadster(), {0.0, 0.0, -10.0}, 0.0, 10.0);
    car.hold({.throttle = 0.3}, 2.0);
    EXPECT_NEAR(car.position().z - 0.5 * roadster().spec.body.length, -19.0, 0.1);
}

TEST(SolidScenery, CarriesACarThatStandsOnIt) {
    const TrackPtr track = withCubes(*skidPad(), {{.scale = {20.0F, 2.0F, 20.0F}, .solid = true}});
    for (const Handling handling : kEveryHandling) {
        TestDrive car(track, roadster(handling), {0.0, 2.0, 0.0});
        car.hold({}, 1.0);
        EXPECT_EQ(car.state().wheelsGrounded(), 4);
        EXPECT_EQ(car.state().wheelsOnRoad(), 0);
        EXPECT_NEAR(car.state().wheels[0].rayEnd.y, 2.0, 1e-3);
    }
}

TEST(SolidScenery, RaysAgreeWithEmbreeOnCopiesOfTheTriangles) {
    std::mt19937 random(5);
    const auto upTo = [&random](float max) { return max * static_cast<float>(random() % 10'000) / 1e4F; };
    std::vector<SceneryObject> objects(300);
    for (SceneryObject& object : objects) {
        object = {
            0, {upTo(100), 1 + upTo(3), upTo(100)}, upTo(6), {0.2F + upTo(4), 0.2F + upTo(4), 0.2F + upTo(4)}, true};
    }
    const TrackPtr track = withCubes(*skidPad(), objects);
    const ModelBatch& cube = track->scenery.models[0].model->batches[0];
    Mesh copies;
    for (const SceneryObject& object : objects) {
        const glm::quat turn = glm::angleAxis(object.yaw, glm::vec3(0.0F, 1.0F, 0.0F));
        for (const std::uint32_t index : cube.indices) {
            copies.positions.push_back(object.position + turn * (object.scale * cube.vertices[index].position));
        }
    }
    for (std::uint32_t first = 0; first < copies.positions.size(); first += 3) {
        copies.triangles.emplace_back(first, first + 1, first + 2);
    }
    EmbreeRoad embree;
    embree.load(copies);
    embree.buildTree();
    const CollisionWorld world(*track);
    RayCache cache;
    int hits = 0;
    for (int i = 0; i < 3'000; ++i) {
        const Ray ray = {glm::vec3{upTo(100), 1 + upTo(4), upTo(100)},
                         glm::normalize(Vec3(glm::vec3{upTo(2) - 1, 0.01F + upTo(0.3F), upTo(2) - 1})), 15.0};
        RayHit hit;
        const std::optional<float> expected = embree.cast(ray);
        ASSERT_EQ(world.cast(ray, cache, hit), expected.has_value()) << i;
        EXPECT_NEAR(hit.distance, expected.value_or(0.0F), 2e-3) << i;
        hits += expected ? 1 : 0;
    }
    EXPECT_GT(hits, 500);
}

TEST(SolidScenery, ACarIsNotPutBackInsideAnObject) {
    const TrackPtr road = roadFrom("closed: no\n0 0 0\n0 0 -600\n");
    // A hall so large that a car in it touches nothing.
    const glm::vec3 middle = frameAt(*road, 300.0).centre;
    Race race(
        withCubes(*road, {{.position = middle - glm::vec3(0, 1, 0), .scale = {30.0F, 9.0F, 40.0F}, .solid = true}}),
        {.entrants = {{roadster()}}, .countdownSeconds = 0.0, .firstCar = {.place = middle}});
    race.advance();
    race.respawn(0);
    EXPECT_LT(race.standing(0).place.distance, 278.0);
    EXPECT_GT(race.standing(0).place.distance, 265.0);
}

TEST(SolidScenery, TheRobotsWayBackGoesRoundATrunkAndABarrier) {
    Track road = *roadFrom("closed: no\nground: flat\n0 0 0\n0 0 -600\n");
    const glm::vec3 start = Vec3(40.0, 0.0, -200.0) - road.origin;
    road.barrierLines = {{Barrier::Armco, {start + glm::vec3(-28, 0, -25), start + glm::vec3(-28, 0, -70)}}};
    std::vector<SceneryObject> trunks(4, {.scale = {0.3F, 6.0F, 0.3F}, .solid = true});
    for (std::size_t i = 0; i < trunks.size(); ++i) {
        trunks[i].position = start + glm::vec3(-16.0F, -1.0F, -5.0F * static_cast<float>(i));
    }
    for (const Handling handling : kEveryHandling) {
        RaceSettings settings = robotRace(roadster(handling), 1, 1);
        settings.firstCar = {.place = start, .heading = 300.0};
        Race race(withCubes(road, trunks), settings);
        EXPECT_TRUE(raceUntil(
            race, [&] { return race.standing(0).finished; }, 70.0))
            << nameOf(handling);
        EXPECT_EQ(race.standing(0).falls, 0) << nameOf(handling);
    }
}

TEST(SolidScenery, ChangesTheNameOfAStoredLapAndOtherSceneryDoesNot) {
    const auto nameWith = [](const SceneryObject& object) {
        return lapFileName(*withCubes(*skidPad(), {object}), roadster());
    };
    const std::string bare = lapFileName(*skidPad(), roadster());
    EXPECT_EQ(nameWith({}), bare);
    EXPECT_NE(nameWith({.solid = true}), bare);
    EXPECT_NE(nameWith({.solid = true}), nameWith({.yaw = 1.0F, .solid = true}));
    EXPECT_TRUE(legacyLapFileName(*withCubes(*skidPad(), {{}}), roadster()));
    EXPECT_FALSE(legacyLapFileName(*withCubes(*skidPad(), {{.solid = true}}), roadster()));
    Track fenced = *skidPad();
    fenced.barrierLines = {{Barrier::Armco, {{0, 0, 0}, {0, 0, -9}}}};
    EXPECT_NE(lapFileName(fenced, roadster()), bare);
}

} // namespace
} // namespace camber::test
