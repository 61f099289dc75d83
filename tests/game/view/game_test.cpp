#include "game/files/folders.hpp"
#include "game/view/scene/scenery.hpp"
#include "tests/game/view/stage.hpp"

namespace camber::test {
namespace {

/// Round and round on the spot, with the tyres smoking.
const PlayerControls kDoughnut = {{{.throttle = 1.0, .steer = 1.0}}};

TEST(FrameRate, TheRaceIsTheSameAt30AndAt144FramesASecond) {
    const auto hashesAt = [](int framesPerSecond) {
        Session session(caseRoad("stadium"), defaultCar().spec, {.players = 2, .robot = true, .leadMetres = 10.0});
        std::vector<std::uint64_t> hashes;
        for (int frame = 0; frame < 20 * framesPerSecond; ++frame) {
            session.advance(1.0 / framesPerSecond, {{{.throttle = 0.4, .steer = 0.02}}},
                            [&] { hashes.push_back(session.race().world().stateHash()); });
        }
        EXPECT_NEAR(static_cast<double>(hashes.size()), 20.0 * kTimeStepsPerSecond, 1.0);
        EXPECT_GT(session.race().standing(1).points, 0);
        hashes.resize(20 * kTimeStepsPerSecond - 1);
        return hashes;
    };
    EXPECT_EQ(hashesAt(30), hashesAt(144));
}

TEST(Respawn, ASecondGamepadPutsBackALonePlayersCar) {
    Session session(straightRoad(12.0), defaultCar().spec, {.countdown = false});
    const int placings = session.race().standing(0).placings;
    session.respawn(1);
    EXPECT_GT(session.race().standing(0).placings, placings);
}

TEST(Announcements, CountDownAndThenSayGo) {
    Game game(straightRoad(12.0), {});
    QStringList titles;
    play(game, 5.0, {}, [&] {
        titles << game.banner().title;
        return false;
    });
    titles.removeDuplicates();
    EXPECT_EQ(titles.join(' '), "3 2 1 GO! ");
}

TEST(Effects, AGrippingTyreLeavesNothingOnAsphalt) {
    Game game(straightRoad(12.0), {.countdown = false});
    play(game, 4.0, {{{.throttle = 0.3}}});
    EXPECT_GT(game.session().cars()[0].speed(), 2.0);
    EXPECT_THAT(sceneOf(game).marks, testing::IsEmpty());
    EXPECT_THAT(sceneOf(game).particles, testing::IsEmpty());
}

TEST(Effects, ASlidingTyreSmokesAndMarksEachSurfaceInItsOwnColour) {
    const auto markOn = [](std::string_view surface) {
        Game game(straightRoad(300.0, surface), {.aids = false, .startDistance = 500.0, .countdown = false});
        play(game, 5.0, kDoughnut);
        EXPECT_THAT(sceneOf(game).particles, testing::Not(testing::IsEmpty())) << surface;
        glm::vec4 sum(0.0F);
        for (const FlatVertex& vertex : sceneOf(game).marks) {
            sum += vertex.colour;
        }
        return sum / sum.a;
    };
    EXPECT_LT(markOn("asphalt").r, 0.1F);
    EXPECT_GT(markOn("dirt").r, 2.0F * markOn("dirt").b);
    EXPECT_GT(markOn("ice").b, 0.9F);
}

TEST(Effects, MarksStopGrowingInALongDrift) {
    Game game(straightRoad(900.0), {.aids = false, .startDistance = 1000.0, .countdown = false});
    play(game, 150.0, kDoughnut);
    const FlatVertices earlier = sceneOf(game).marks;
    play(game, 20.0, kDoughnut);
    const FlatVertices& later = sceneOf(game).marks;
    ASSERT_EQ(later.size(), earlier.size());
    EXPECT_FALSE(
        std::equal(later.begin(), later.end(), earlier.begin(),
                   [](const FlatVertex& one, const FlatVertex& other) { return one.position == other.position; }))
        << "new marks take the place of old ones";
}

TEST(BundledCars, EachIsTexturedAndItsWheelsSpinAndSteer) {
    ASSERT_EQ(bundledCars().size(), 3U);
    for (const std::filesystem::path& file : bundledCars()) {
        Game game(straightRoad(100.0), {.car = file, .countdown = false});
        const auto wheelOnBody = [&](std::size_t wheel) {
            const std::vector<Instance>& pieces = sceneOf(game).cars[0].pieces;
            return glm::inverse(pieces[0].transform) * pieces[1 + wheel].transform;
        };
        for (const Instance& piece : sceneOf(game).cars[0].pieces) {
            EXPECT_TRUE(std::any_of(piece.model->batches.begin(), piece.model->batches.end(),
                                    [](const ModelBatch& batch) { return batch.texture != nullptr; }));
        }
        EXPECT_TRUE(play(game, 3.0, {{{.throttle = 0.5, .steer = 1.0}}}, [&] { return wheelOnBody(2)[1].y < 0.0F; }));
        EXPECT_GT(wheelOnBody(0)[0].z, 0.2F) << "the front axle turns to the right";
        EXPECT_NEAR(wheelOnBody(2)[0].z, 0.0F, 0.001F);
    }
}

TEST(Scenery, AStartLineInAHairpinIsAStraightBandNoWiderThanTheRoad) {
    const TrackPtr track = roadFrom("closed: no\nwidth: 12\n0 0\n0 60\n2 64\n5 60\n40 10\n90 10\n");
    for (double distance = 40.0; distance < 90.0; distance += 0.5) {
        Scene scene{.track = track};
        (void)addScenery(scene, distance, track->length() - 10.0);
        const std::vector<LitVertex>& corners = scene.roadPaint.at(0).model->batches.at(0).vertices;
        const auto side = [&](std::size_t from) {
            return glm::distance(corners[from].position, corners[(from + 1) % 4].position);
        };
        ASSERT_LT(std::max(side(0), side(2)), 12.1F) << distance;
        ASSERT_NEAR(side(1), 2.1F, 0.1F) << distance;
        ASSERT_NEAR(side(3), 2.1F, 0.1F) << distance;
    }
}

TEST(Scenery, NeverStandsOnARoadThatCrossesAnother) {
    Game game(roadFrom("width: 20\n0 0\n150 100\n220 0\n150 -100\n0 1\n-150 100\n-220 0\n-150 -100\n"), {});
    const Track& track = game.session().track();
    EXPECT_GT(sceneOf(game).scenery.size(), 30U);
    for (const Instance& prop : sceneOf(game).scenery) {
        const bool isArch = prop.model->bounds().high.y > 3.0F;
        for (std::size_t row = 0; row < track.rowCount() && !isArch; ++row) {
            EXPECT_GT(glm::distance(glm::vec3(prop.transform[3]), track.centre(row)), 8.5F);
        }
    }
}

} // namespace
} // namespace camber::test
