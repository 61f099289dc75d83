#include "course/centre_line.hpp"
#include "game/files/car_file.hpp"
#include "game/race/robot_lap.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"

#include <gmock/gmock.h>

#include <deque>

namespace camber::test {
namespace {

#ifdef CAMBER_SANITIZE
constexpr std::array<const char*, 1> kCarNames = {"roadster"};
#else
constexpr std::array<const char*, 3> kCarNames = {"roadster", "hatchback", "rally"};
#endif

std::string problemIn(const RobotLap& lap) {
    return lap.problem ? std::to_string(lap.problem->distance) + " m: " + lap.problem->reason : "";
}

class EachSample : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(, EachSample, testing::ValuesIn(sampleRoadNames()),
                         [](const testing::TestParamInfo<std::string>& sample) { return sample.param; });

TEST_P(EachSample, TheRobotLapsItWithEachCarInEachModelThatCan) {
    const TrackPtr track = sampleRoad(GetParam());
    for (const char* name : kCarNames) {
        for (const Handling handling : kEveryHandling) {
            const RobotLap lap = driveRobotLap(track, sampleCar(name, handling));
            if (handling == Handling::Drifter && findStunt(*track)) {
                EXPECT_THAT(problemIn(lap), testing::HasSubstr("a drifter cannot"));
            } else {
                EXPECT_TRUE(lap.seconds) << name << ", " << nameOf(handling) << ", " << problemIn(lap);
            }
        }
    }
}

TEST_P(EachSample, TwoRobotsPlayAWholeDuelOnIt) {
    for (const Handling handling : {Handling::Sim, Handling::Arcade}) {
        RaceSettings settings = robotRace(roadster(handling), 2, 0);
        settings.mode = RaceMode::Duel;
        // Two equal robots would never settle a point.
        const std::size_t slower = handling == Handling::Sim ? 0 : 1;
        settings.entrants[slower].pace = 0.8;
        Race race(sampleRoad(GetParam()), settings);
        ASSERT_TRUE(raceUntil(
            race, [&] { return race.winner().has_value(); }, 600.0))
            << nameOf(handling);
        EXPECT_EQ(race.standing(1 - slower).points, 5);
        EXPECT_EQ(race.standing(0).falls + race.standing(1).falls, 0) << nameOf(handling);
    }
}

TEST(Robot, FourRaceThreeLapsAndAllFinish) {
    for (const Handling handling : kEveryHandling) {
        Race race(caseRoad("figure-eight"), robotRace(roadster(handling), 4, 3));
        ASSERT_TRUE(raceUntil(
            race, [&] { return race.phase() == RacePhase::Finished; }, 200.0));
        for (std::size_t car = 0; car < 4; ++car) {
            EXPECT_EQ(race.standing(car).laps.size(), 3U);
            EXPECT_EQ(race.standing(car).falls, 0) << nameOf(handling);
        }
    }
}

TEST(Robot, DrivesTheAwkwardCasesWithOrWithoutAids) {
    for (const char* name : {"jump", "loop", "hairpin", "spiral-down", "stadium"}) {
        for (const CarSetup& car : {roadster(), roadster(Handling::Sim, false), roadster(Handling::Arcade)}) {
            EXPECT_EQ(problemIn(driveRobotLap(caseRoad(name), car)), "") << name;
        }
    }
}

TEST(Robot, KeepsOutOfTheInsideOfAHairpinWhoseRowsFanOut) {
    for (const unsigned seed : {20, 125, 316, 386, 401, 433}) {
        const TrackPtr road = roadOf(clickedLayout(seed));
        for (const Handling handling : {Handling::Sim, Handling::Arcade}) {
            EXPECT_EQ(problemIn(driveRobotLap(road, roadster(handling))), "") << seed << ' ' << nameOf(handling);
        }
    }
}

TEST(Robot, BlamesTheSlopeWhenItStallsOnOne) {
    for (const unsigned seed : {97, 124}) {
        EXPECT_THAT(problemIn(driveRobotLap(roadOf(clickedLayout(seed)), roadster())),
                    testing::HasSubstr("cannot climb"));
    }
}

TEST(Robot, GoesRoundAParkedCar) {
    RaceSettings settings = robotRace(roadster(), 2, 1);
    settings.entrants[0].robot = false;
    settings.firstCar.place = Vec3(0.0, 0.0, -200.0);
    Race race(roadFrom("closed: no\n0 0 0\n0 0 -400\n"), settings);
    EXPECT_TRUE(raceUntil(
        race, [&] { return race.standing(1).finished; }, 30.0));
    EXPECT_LT(glm::distance(race.world().state(0).pose.position, Vec3(0.0, 0.47, -200.0)), 0.01);
}

TEST(Robot, PlansLessSpeedOnIce) {
    const auto slowest = [](const std::string& surface) {
        const TrackPtr ring = roadFrom("surface: " + surface + "\n0 0 0\n100 0 -100\n0 0 -200\n-100 0 -100\n");
        const std::vector<double> speeds = forecastRobotLap(*ring, roadster()).rowSpeeds;
        EXPECT_EQ(speeds.size(), ring->rowCount());
        return *std::min_element(speeds.begin(), speeds.end());
    };
    EXPECT_NEAR(slowest("ice") / slowest("asphalt"), std::sqrt(0.2), 0.03);
}

TEST(Robot, ItsForecastOfAJumpIsWhereItLands) {
    const TrackPtr track = caseRoad("jump");
    const RobotForecast forecast = forecastRobotLap(*track, roadster());
    ASSERT_EQ(forecast.flights.size(), 1U);
    EXPECT_TRUE(forecast.flights[0].clears && forecast.problems.empty());
    EXPECT_EQ(forecast.flights[0].span, 2U);

    Race race(track, robotRace(roadster(), 1, 1));
    const CarState& state = race.world().state(0);
    ASSERT_TRUE(raceUntil(
        race, [&] { return state.pose.position.x > 230.0 && state.wheelsOnRoad() > 0; }, 30.0));
    EXPECT_NEAR(state.pose.position.x, forecast.flights[0].path.back().x, 4.0);
}

TEST(Robot, SaysWhereAndWhyItCannotGetRound) {
    struct Case {
        const char* corners;
        std::size_t span;
        const char* reason;
    };
    for (const Case& broken : {
             Case{"0 0 0\n100 0 0 gap\n130 1 0\n200 1 0\n", 0, "no speed lands the car"},
             Case{"0 0 0\n20 0 0\n40 3 0 gap\n110 0 0\n300 0 0\n", 1, "the jump needs"},
             Case{"surface: ice\n0 0 0\n30 0 0\n130 40 0\n200 40 0\n", 1, "cannot climb"},
             Case{"0 0 0\n50 0 0\n150 0 0 12 80\n400 0 0 12 80\n", 1, "leans more than the tyres can hold"},
         }) {
        const RobotLap lap = driveRobotLap(roadFrom(std::string("closed: no\nup: y\n") + broken.corners), roadster());
        ASSERT_TRUE(lap.problem) << broken.reason;
        EXPECT_THAT(lap.problem->reason, testing::HasSubstr(broken.reason));
        EXPECT_EQ(lap.problem->span, broken.span) << broken.reason;
    }
}

CarSetup testCar(const std::string& name) {
    return {readCar(sourcePath("tests/game/race/cars/" + name + ".json")).spec};
}

TEST(Robot, CornersNoFasterThanATallCarStaysUpright) {
    EXPECT_EQ(problemIn(driveRobotLap(sampleRoad("track02"), testCar("truck"))), "");
}

TEST(Robot, LapsWithAVeryFastCarOrSaysThatItRolled) {
    EXPECT_THAT(problemIn(driveRobotLap(sampleRoad("track08"), testCar("strong-car"))),
                testing::AnyOf("", testing::HasSubstr("rolls over")));
}

TEST(Robot, ALapCanBeCancelled) {
    int asked = 0;
    const RobotLap lap = driveRobotLap(caseRoad("stadium"), roadster(), [&] { return ++asked > 10; });
    EXPECT_FALSE(lap.seconds || lap.problem);
    EXPECT_EQ(asked, 11);
}

/// A person at the keys: looks down the middle of the road, and brakes for the bends in sight.
Controls keysFor(const Track& track, const CarState& seen, double distance) {
    const double speed = seen.speed();
    const Vec3 aim = seen.pose.toLocal(frameAt(track, distance + 12.0 + 0.8 * speed).centre);
    const double turning = -glm::dot(seen.angularVelocity, seen.pose.up());
    const double error = std::atan2(aim.x, -aim.z) - 0.25 * turning;
    const double bend = glm::distance(frameAt(track, distance + 10.0).forward, frameAt(track, distance + 90.0).forward);
    const double comfortable = std::min(std::sqrt(6.0 * 80.0 / (bend + 1e-6)), 40.0);
    return {.throttle = speed < comfortable ? 1.0 : 0.0,
            .brake = speed > comfortable + 3.0 ? 1.0 : 0.0,
            .steer = std::abs(error) > 0.04 ? std::copysign(1.0, error) : 0.0};
}

TEST(Keyboard, ADriverWithOnOffKeysAndA150MillisecondDelayLapsTheFirstTrackInEveryModel) {
    const TrackPtr track = sampleRoad("track01");
    for (const char* name : kCarNames) {
        for (const Handling handling : kEveryHandling) {
            Race race(track, {.entrants = {{sampleCar(name, handling)}}, .countdownSeconds = 0.0, .laps = 1});
            std::deque<Controls> onTheirWay(std::lround(0.150 * kTimeStepsPerSecond));
            while (!race.standing(0).finished && race.seconds() < 90.0) {
                onTheirWay.push_back(keysFor(*track, race.world().state(0), race.standing(0).place.distance));
                race.advance({&onTheirWay.front(), 1});
                onTheirWay.pop_front();
            }
            EXPECT_TRUE(race.standing(0).finished) << name << ", " << nameOf(handling);
            EXPECT_EQ(race.standing(0).falls, 0) << name << ", " << nameOf(handling);
        }
    }
}

} // namespace
} // namespace camber::test
