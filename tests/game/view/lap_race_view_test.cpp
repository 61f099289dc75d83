#include "game/app/game/game_window.hpp"
#include "game/app/library/library.hpp"
#include "game/files/folders.hpp"
#include "game/view/hud/race_board.hpp"
#include "game/view/hud/results.hpp"
#include "tests/game/view/stage.hpp"
#include "tests/support/sandbox.hpp"

#include <algorithm>

namespace camber::test {
namespace {

TrackPtr smallCircuit(const std::string& ground) {
    return roadFrom("width: 12\nground: " + ground + "\n0 0\n150 0\n300 0\n300 140\n150 140\n0 140\n");
}

TrackPtr shortSprint() {
    return roadFrom("closed: no\nwidth: 14\n0 0\n0 90\n");
}

TEST(LapRaceWindow, IsPlayedFromTheMenuToTheResultsAndTheReplay) {
    const Sandbox sandbox;
    const std::filesystem::path file = sandbox.path("game.json");
    GameWindow window(Launch{
        .settings =
            {.track = "/own.trk", .car = findCar({}), .robot = true, .cars = 4, .skill = 0.1, .mixedCars = false},
        .track = shortSprint(),
        .options = {.countdown = false},
        .settingsFile = file,
        .opensOnMenu = true});
    showOnScreen(window);
    ASSERT_TRUE(window.menu().isVisible());
    // The mode after the duel with the robot; a car fewer, a lap fewer, less skill and mixed cars; the racing line.
    xdotool("key Down Down Down Down Right Down Left Down Left Down Left Down Right Down Down Right Escape");
    ASSERT_TRUE(eventually([&] { return !window.menu().isVisible(); }));
    EXPECT_EQ(readGameSettings(file), (GameSettings{"/own.trk", "roadster.json", Handling::Sim, 1, false, true, "race",
                                                    3, 2, 0.0, true, true}));
    EXPECT_TRUE(window.view().showsOverlay(Overlay::RacingLine));
    const auto game = [&]() -> const Game& { return *window.view().game(); };
    const Session& session = game().session();
    ASSERT_EQ(session.cars().size(), 3U);
    EXPECT_EQ(session.race().position(0), 3U);

    xdotool("keydown Up");
    const bool finished = eventually([&] { return showsResults(session); });
    xdotool("keyup Up");
    ASSERT_TRUE(finished);
    const std::vector<std::size_t> order = runningOrder(session.race());
    EXPECT_THAT(resultOf(session, order[0]).toStdString(), testing::StartsWith("0:"));
    EXPECT_THAT(resultOf(session, order[1]).toStdString(), testing::StartsWith("+"));
    const QImage picture = window.findChild<TrackView*>()->grabFramebuffer();
    EXPECT_LT(picture.pixelColor(picture.width() / 2 - 140, picture.height() / 2 - 40).value(), 80)
        << "the table's sheet";

    xdotool("key F7 Up space");
    ASSERT_TRUE(eventually([&] { return game().replay() != nullptr && game().replay()->isPaused(); }));
    EXPECT_EQ(game().replay()->car(), 1U);
    xdotool("key Escape Return");
    EXPECT_TRUE(eventually([&] { return !game().session().secondsOver(); }));
    EXPECT_FALSE(window.menu().isVisible());
}

TEST(LapRaceWindow, TwoPlayersSplitTheScreenAndARestartKeepsTheirCameras) {
    GameWindow window(Launch{{.players = 2, .mode = "race", .cars = 3}, straightRoad(14.0), {.countdown = false}});
    showOnScreen(window);
    const auto game = [&]() -> const Game& { return *window.view().game(); };
    xdotool("keydown w");
    const bool moved = eventually([&] { return game().session().cars()[1].speed() > 4.0; });
    xdotool("keyup w");
    ASSERT_TRUE(moved);
    EXPECT_LT(game().session().cars()[0].speed(), 1.0);
    expectEachHalfToShowItsCar(window.findChild<TrackView*>()->grabFramebuffer());

    const double before = game().session().seconds();
    xdotool("key F2 Delete");
    ASSERT_TRUE(eventually([&] { return game().session().seconds() < before; }));
    EXPECT_EQ(game().cameras().mode(), CameraMode::Bonnet);
}

TEST(LapRaceView, ThePlayersStartBehindMixedCarsWhoseBestHasTheSkillAskedFor) {
    Game game(straightRoad(14.0),
              {.players = 2, .mode = RaceMode::Laps, .opponents = 14, .skill = 0.8, .opponentCars = bundledCars()});
    const Race& race = game.session().race();
    EXPECT_GT(std::min(race.position(0), race.position(1)), 14U);
    EXPECT_EQ(race.settings().entrants[2].skill, 0.8);
    EXPECT_NEAR(race.settings().entrants[15].skill.value(), 0.6, 1e-9);
    const Scene& scene = sceneOf(game);
    for (std::size_t car = 3; car < 16; ++car) {
        const bool isSameKind = race.world().setup(car).spec.name == race.world().setup(2).spec.name;
        EXPECT_EQ(isSameKind, car % 3 == 2) << car;
        EXPECT_EQ(scene.cars[car].pieces[0].model == scene.cars[2].pieces[0].model, isSameKind) << car;
    }
}

TEST(LapRaceView, TheResultsWaitForBothPlayersAndThenFillTheWindow) {
    Game game(shortSprint(), {.players = 2, .countdown = false, .mode = RaceMode::Laps});
    ASSERT_TRUE(play(game, 30.0, {{{.throttle = 1.0}, {}}}, [&] { return game.banner().title == "FINISHED 1ST"; }));
    play(game, 5.0);
    EXPECT_FALSE(game.awaitsRematch());
    EXPECT_EQ(game.viewportsShown(), 2U);
    EXPECT_EQ(resultOf(game.session(), 1), "racing");
    ASSERT_TRUE(play(game, 30.0, {{{}, {.throttle = 1.0}}}, [&] { return showsResults(game.session()); }));
    EXPECT_EQ(game.viewportsShown(), 1U);
    EXPECT_EQ(game.viewports()[1].announcer.banner().title, "FINISHED 2ND");
    EXPECT_EQ(ordinalOf(3) + ordinalOf(4) + ordinalOf(11) + ordinalOf(13), "3RD4TH11TH13TH");
}

TEST(LapRaceView, ARaceWithAnEarlierOnesLinesIsTheSameRace) {
    const TrackPtr track = smallCircuit("sky");
    DriveOptions options{.robot = true, .countdown = false, .mode = RaceMode::Laps, .opponents = 2};
    Session first(track, defaultCar().spec, options);
    first.advance(15.0, {});
    options.lines = first.race().lines();
    Session again(track, defaultCar().spec, options);
    again.advance(15.0, {});
    EXPECT_EQ(again.race().lines(), first.race().lines());
    EXPECT_EQ(again.race().world().stateHash(), first.race().world().stateHash());
}

TEST(DuelView, PlayerOneStandsOnTheRightAsTheirKeysDo) {
    const Game game(straightRoad(12.0), {.players = 2});
    const std::vector<CarState>& cars = game.session().cars();
    EXPECT_GT(cars[1].pose.toLocal(cars[0].pose.position).x, 2.0);
}

TEST(ReplayView, ShowsWhereTheCarWasFromBesideTheRoadAndHoldsTheRace) {
    Game game(smallCircuit("land"), {.robot = true, .countdown = false, .mode = RaceMode::Laps, .opponents = 1});
    game.toggleReplay();
    EXPECT_EQ(game.replay(), nullptr) << "the tape is empty";
    const Race& race = game.session().race();
    std::vector<std::pair<double, Vec3>> places(12);
    for (std::pair<double, Vec3>& place : places) {
        game.advance(2.0, {}, kAspect);
        // The tape begins after the first step.
        place = {race.seconds() - kTimeStep, race.world().state(0).pose.position};
    }
    game.advance(1.0, {}, kAspect);
    game.toggleReplay();
    ASSERT_NE(game.replay(), nullptr);
    EXPECT_NEAR(game.replay()->seconds(), 15.0, 0.1);
    game.replay()->skip(-100.0);
    float farthest = 0.0F;
    for (const auto& [seconds, place] : places) {
        game.advance(seconds - game.replay()->seconds(), {}, kAspect);
        const Scene& scene = sceneOf(game);
        EXPECT_LT(glm::distance(Vec3(scene.cars[0].pieces[0].transform[3]), place), 0.02);
        const Viewpoint& viewpoint = scene.viewpoint;
        EXPECT_LT(glm::distance(Vec3(viewpoint.target), place), 1.0);
        const glm::vec3 sight = glm::normalize(viewpoint.target - viewpoint.eye);
        EXPECT_GT(game.session().landscape()->roomFrom(viewpoint.eye, sight, 500.0F), viewpoint.range());
        farthest = std::max(farthest, viewpoint.range());
    }
    EXPECT_GT(farthest, 30.0F);
    EXPECT_NEAR(game.session().seconds(), 25.0, 0.01);
}

TEST(LineGuide, IsGreenOnAStraightAndRedBeforeItsBend) {
    Game game(smallCircuit("sky"), {.startDistance = 120.0});
    EXPECT_TRUE(sceneOf(game).lineGuide.empty());
    Overlays overlays;
    overlays.set(Overlay::RacingLine, true);
    HudLayer layer;
    const FlatVertices& guide = game.compose(overlays, layer).lineGuide;
    ASSERT_FALSE(guide.empty());
    EXPECT_LT(glm::distance(Vec3(guide.front().position), game.session().cars()[0].pose.position), 12.0);
    EXPECT_GT(guide.front().colour.g, guide.front().colour.r);
    EXPECT_TRUE(std::ranges::any_of(guide, [](const FlatVertex& at) { return at.colour.r > 4.0F * at.colour.g; }));
}

} // namespace
} // namespace camber::test
