#include "game/app/game/game_window.hpp"
#include "game/app/library/library.hpp"
#include "tests/game/view/stage.hpp"
#include "tests/support/sandbox.hpp"

namespace camber::test {
namespace {

class Menu : public testing::Test {
protected:
    void open(const TrackPtr& track) {
        window.emplace(Launch{{.track = "/own.trk", .car = findCar({})}, track, {}, settingsFile});
        showOnScreen(*window);
        xdotool("key Escape");
        ASSERT_TRUE(eventually([&] { return window->menu().isVisible(); }));
    }

    [[nodiscard]] const Session& session() const { return window->view().game()->session(); }

    Sandbox sandbox;
    std::filesystem::path settingsFile = sandbox.path("camber/game.json");
    std::optional<GameWindow> window;
};

TEST_F(Menu, ChangesTrackCarHandlingPlayersAndSoundAndRemembersThem) {
    open(straightRoad(12.0));
    // The track's own card is the last, so the strip has to be scrolled back.
    ASSERT_TRUE(window->menu().cardArea(0).isEmpty());
    clickAt(window->menu(), window->menu().scrollArea(-1).center());
    ASSERT_TRUE(eventually([&] { return !window->menu().cardArea(0).isEmpty(); }));
    clickAt(window->menu(), window->menu().cardArea(1).center());
    ASSERT_TRUE(eventually([&] { return readGameSettings(settingsFile).track == "track02.trk"; }));
    clickAt(window->menu(), window->menu().cardArea(0).center());
    ASSERT_TRUE(eventually([&] { return readGameSettings(settingsFile).track == "track01.trk"; }));
    xdotool("key Down Down Right Down Right Down Right Down Return");
    ASSERT_TRUE(eventually([&] { return !readGameSettings(settingsFile).sound; }));
    EXPECT_EQ(readGameSettings(settingsFile),
              (GameSettings{"track01.trk", "hatchback.json", Handling::Arcade, 2, true, false, "duel"}));
    EXPECT_EQ(session().carSpec().gearbox.drive, Drive::Front);
    EXPECT_EQ(session().race().world().setup(0).handling, Handling::Arcade);
    EXPECT_TRUE(session().isRobot(1));

    EXPECT_EQ(session().seconds(), 0.0) << "the new race waits behind the menu";
    xdotool("key Escape");
    EXPECT_TRUE(eventually([&] { return session().seconds() > 0.0; }));
}

TEST_F(Menu, LetsCtrlQThrough) {
    open(straightRoad(12.0));
    xdotool("key ctrl+q");
    EXPECT_TRUE(eventually([&] { return !window->isVisible(); }));
}

TEST_F(Menu, SaysWhenADrifterCannotDriveTheTrack) {
    open(caseRoad("jump"));
    xdotool("key Down Down Down Left");
    ASSERT_TRUE(eventually([&] { return !window->menu().problem().isEmpty(); }));
    EXPECT_THAT(window->menu().problem().toStdString(), testing::HasSubstr("drifter cannot fly"));
}

TEST_F(Menu, AChoiceThatCannotBeStoredIsReportedAndStillHolds) {
    sandbox.write("camber", "a file where the folder should be");
    open(straightRoad(12.0));
    xdotool("key Down Down Down Right");
    ASSERT_TRUE(eventually([&] { return !window->menu().problem().isEmpty(); }));
    EXPECT_THAT(window->menu().problem().toStdString(), testing::HasSubstr("game.json"));
    EXPECT_EQ(session().options().handling, Handling::Arcade);
}

} // namespace
} // namespace camber::test
