#include "game/files/lap_file.hpp"
#include "tests/game/view/stage.hpp"
#include "tests/support/sandbox.hpp"

namespace camber::test {
namespace {

class BestLaps : public testing::Test {
protected:
    /// Returns the codes of the warnings.
    std::vector<std::string> driveSprint(double throttle) {
        Game game(track, options);
        EXPECT_TRUE(play(game, 60.0, {{{.throttle = throttle}}},
                         [&] { return game.session().race().phase() == RacePhase::Finished; }));
        std::vector<std::string> codes;
        for (const Warning& warning : game.takeWarnings()) {
            codes.push_back(warning.code);
        }
        return codes;
    }

    Sandbox sandbox;
    TrackPtr track = roadFrom("closed: no\n0 0\n0 80\n");
    DriveOptions options{.countdown = false, .lapFolder = sandbox.path("laps")};
    std::string name = "laps/" + lapFileName(*track, {defaultCar().spec});
};

TEST_F(BestLaps, OnlyAFasterOneIsStoredAndItReturnsAsTheGhost) {
    driveSprint(0.5);
    const double first = readLap(sandbox.path(name)).seconds;
    driveSprint(0.3);
    EXPECT_EQ(readLap(sandbox.path(name)).seconds, first);
    driveSprint(1.0);
    EXPECT_LT(readLap(sandbox.path(name)).seconds, first);

    Game game(track, options);
    play(game, 3.0, {{{.throttle = 0.3}}});
    ASSERT_THAT(sceneOf(game).ghost, testing::Not(testing::IsEmpty()));
    EXPECT_LT(sceneOf(game).ghost[0].transform[3].z, game.session().cars()[0].pose.position.z - 1.0);
}

TEST_F(BestLaps, OneOfTheFirstReleaseMustBeBeatenAndIsNeverDeleted) {
    const std::string old = "laps/" + legacyLapFileName(*track, {defaultCar().spec}).value();
    driveSprint(0.5);
    std::filesystem::rename(sandbox.path(name), sandbox.path(old));
    const std::string bytes = sandbox.read(old);
    driveSprint(0.3);
    EXPECT_FALSE(std::filesystem::exists(sandbox.path(name)));
    driveSprint(1.0);
    EXPECT_LT(readLap(sandbox.path(name)).seconds, readLap(sandbox.path(old)).seconds);
    EXPECT_EQ(sandbox.read(old), bytes);
}

TEST_F(BestLaps, ADamagedOneIsReportedAndReplaced) {
    driveSprint(1.0);
    sandbox.write(name, sandbox.read(name).substr(0, 100));
    EXPECT_THAT(driveSprint(0.5), testing::ElementsAre("lap-damaged"));
    EXPECT_THAT(driveSprint(0.5), testing::IsEmpty());
}

TEST_F(BestLaps, AFolderThatCannotBeWrittenIsReportedAndTheRaceGoesOn) {
    sandbox.write("laps", "a file where the folder should be");
    EXPECT_THAT(driveSprint(1.0), testing::ElementsAre("lap-unsaved"));
}

TEST_F(BestLaps, TheRobotsAreNotStored) {
    options.robot = true;
    driveSprint(0.0);
    EXPECT_FALSE(std::filesystem::exists(sandbox.path(name)));
}

} // namespace
} // namespace camber::test
