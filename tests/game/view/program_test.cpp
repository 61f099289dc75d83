#include "tests/game/view/stage.hpp"
#include "tests/support/program_failure.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/files.hpp"

namespace camber::test {
namespace {

using testing::HasSubstr;

class GameProgram : public testing::Test {
protected:
    /// With settings of its own, and without a display.
    static constexpr const char* kCommand = "XDG_CONFIG_HOME=$PWD env -u DISPLAY -u WAYLAND_DISPLAY camber-game ";

    [[nodiscard]] Outcome run(const std::string& arguments) const { return sandbox.shell(kCommand + arguments); }

    void expectRefusal(const std::string& arguments, int status, const std::string& words) const {
        const std::string message = expectFailure(sandbox, kCommand + arguments, status, words);
        EXPECT_EQ(std::ranges::count(message, '\n'), 1) << message;
    }

    Sandbox sandbox;
};

TEST_F(GameProgram, HasHelpWithExamplesAndAVersion) {
    EXPECT_THAT(run("--help").out, HasSubstr("camber-game 2 track01.trk"));
    EXPECT_THAT(run("--version").out, testing::StartsWith("camber-game "));
}

TEST_F(GameProgram, AWrongCommandLineEndsWithStatus2) {
    expectRefusal("3", 2, "PLAYERS is 1 or 2");
    expectRefusal("a.trk b.trk", 2, "two tracks");
    expectRefusal("--handling boat", 2, "arcade");
    expectRefusal("--points 0", 2, "--points");
    expectRefusal("--lead nan", 2, "--lead");
    expectRefusal("--race --cars 17", 2, "1 to 16");
    expectRefusal("--laps 0", 2, "--laps");
    expectRefusal("--skill 50", 2, "0 to 1");
    expectRefusal("2 --cars 1", 2, "two players need two cars");
    expectRefusal("--race --points 3", 2, "--points");
}

TEST_F(GameProgram, SaysPlainlyThatThereIsNoDisplay) {
    for (const char* arguments : {"", "1", "track01", "2 track01.trk --car rally --handling Arcade --drive 4wd"}) {
        expectRefusal(arguments, 1, "there is no display");
    }
}

TEST_F(GameProgram, OpensADataFile) {
    sandbox.write("lap.data", "0 0\n200 0\n200 150\n0 150\n");
    expectRefusal("lap.data", 1, "there is no display");
}

TEST_F(GameProgram, OpensFilesWhoseNamesAreNotUtf8) {
    const std::string copy = "d=$(printf 'caf\\351'); cp -r '" + buildPath("share/camber").string() + "' $d; ";
    const Outcome outcome =
        sandbox.shell(copy + R"(cp $d/tracks/track01.data $d.data; cp $d/cars/rally.json $d/cars/$d.json
        camber-sim $d.data --car $d/cars/$d.json --json &&
        XDG_CONFIG_HOME=$PWD env -u DISPLAY -u WAYLAND_DISPLAY camber-game $d/tracks/track01.trk --car $d/cars/$d.json)");
    EXPECT_THAT(outcome.out, HasSubstr(R"("finished": true)"));
    EXPECT_THAT(outcome.err, testing::StartsWith("camber-game: error: there is no display"));
}

TEST_F(GameProgram, AMissingPluginIsNotCalledNoDisplay) {
    const Outcome outcome = sandbox.shell("XDG_CONFIG_HOME=$PWD QT_QPA_PLATFORM=wayland-absent camber-game");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("plugin 'wayland-absent' is missing; install qt6-wayland"));
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("no display")));
}

TEST_F(GameProgram, SaysPlainlyThatThereIsNoOpenGl) {
    const Outcome outcome = sandbox.shell("XDG_CONFIG_HOME=$PWD QT_XCB_GL_INTEGRATION=none camber-game");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("no OpenGL 3.3"));
}

TEST_F(GameProgram, NamesWhatIsWrongWithATrack) {
    expectRefusal("'my lap.gpx'", 1, "smoother 'my lap.gpx' 'my lap.trk'");
    sandbox.write("typo.data", "0 0\n100 0\n100 1x0\n0 100\n");
    expectRefusal("typo.data", 1, "typo.data:3: error:");
    expectRefusal("nowhere.trk", 1, "track01.trk");
    sandbox.write("cut.trk", readFile(buildPath("share/camber/tracks/track01.trk")).substr(0, 5000));
    expectRefusal("cut.trk", 1, "cut.trk: error:");
}

TEST_F(GameProgram, NamesWhatIsWrongWithACarsModel) {
    sandbox.write("van.json", R"({"version": 1, "model": {"file": "van.obj"}})");
    sandbox.write("van.mtl", "newmtl skin\nmap_Kd skin.png\n");
    const std::string points = "mtllib van.mtl\nusemtl skin\nv 0 0 0\nv 2 0 0\nv 0 1 4\n";
    sandbox.write("van.obj", points + "f 1 2 3\n");
    // A bad texture is only a warning, so the game gets as far as its window.
    expectRefusal("--car van.json", 1, "there is no display");
    sandbox.write("skin.png", "not a picture");
    expectRefusal("--car van.json", 1, "there is no display");
    sandbox.write("van.obj", points + "f 1 2 9\n");
    expectRefusal("--car van.json", 1, "van.obj");
}

TEST_F(GameProgram, ARememberedTrackThatHasGoneGivesWayToTheDefault) {
    std::filesystem::create_directory(sandbox.path("camber"));
    sandbox.write("camber/game.json", R"({"version": 1, "track": "/gone.trk"})");
    EXPECT_THAT(run("").err, testing::AllOf(HasSubstr("/gone.trk: warning:"), HasSubstr("there is no display")));
}

TEST_F(GameProgram, TheFirstLaunchOpensOnTheMenu) {
    // Only in the menu does Enter lead to stored settings.
    const Outcome outcome = sandbox.shell(R"(
        XDG_CONFIG_HOME=$PWD SDL_AUDIODRIVER=none timeout 100 camber-game & game=$!
        while kill -0 $game 2>/dev/null && [ ! -e camber/game.json ]; do xdotool sleep 0.2 key Return; done
        while kill -0 $game 2>/dev/null; do xdotool sleep 0.2 key ctrl+q; done
        wait $game && cat camber/game.json)");
    EXPECT_THAT(outcome.out, HasSubstr("track01.trk"));
}

TEST_F(GameProgram, StartsInSpiteOfDamagedSettingsAndNoSoundDeviceAndQuits) {
    std::filesystem::create_directory(sandbox.path("camber"));
    sandbox.write("camber/game.json", "{\"vers");
    const Outcome outcome = sandbox.shell(R"(
        XDG_CONFIG_HOME=$PWD SDL_AUDIODRIVER=none timeout 100 camber-game & game=$!
        while kill -0 $game 2>/dev/null; do xdotool sleep 0.2 key ctrl+q; done
        wait $game)");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("game.json:1: warning: the settings file ends too soon"));
}

} // namespace
} // namespace camber::test
