#include "game/race/robot_race.hpp"
#include "tests/game/scenes.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace camber::test {
namespace {

/// 1.1 km, with two straights that are long enough to pass on.
constexpr std::string_view kClubCircuit = "radius: 25\nwidth: 14\n0 0 0\n420 0 0\n420 0 -140\n0 0 -90\n";

RaceSettings fieldOf(const std::vector<double>& skills, int laps) {
    RaceSettings settings = {.mode = RaceMode::Laps, .countdownSeconds = 0.0, .laps = laps};
    for (const double skill : skills) {
        settings.entrants.push_back({.car = roadster(), .robot = true, .skill = skill});
    }
    return settings;
}

bool runToTheFlag(Race& race) {
    return raceUntil(
        race, [&] { return race.phase() == RacePhase::Finished; }, 400.0);
}

double soloLapOf(const TrackPtr& track, std::optional<double> skill) {
    Race race(track, {.entrants = {{.car = roadster(), .robot = true, .skill = skill}}, .laps = 1});
    EXPECT_TRUE(raceUntil(
        race, [&] { return race.standing(0).finished; }, 200.0));
    EXPECT_EQ(race.standing(0).falls, 0);
    return race.standing(0).laps.at(0);
}

TEST(LapRace, SkillOrdersTheLapTimesAndAtOneBeatsTheCarefulRobot) {
    const TrackPtr track = roadFrom(kClubCircuit);
    const double best = soloLapOf(track, 1.0);
    const double middling = soloLapOf(track, 0.5);
    const double beginner = soloLapOf(track, 0.0);
    EXPECT_LT(best, 0.97 * soloLapOf(track, std::nullopt));
    EXPECT_LT(best, middling);
    EXPECT_LT(middling, beginner);
    EXPECT_GT(beginner, 1.15 * best);
}

TEST(LapRace, TheBestRobotWinsFromTheBackAndEachPassIsLogged) {
    Race race(roadFrom(kClubCircuit), fieldOf({0.1, 0.1, 1.0}, 2));
    ASSERT_TRUE(runToTheFlag(race));
    EXPECT_EQ(race.position(2), 1U);
    const auto isItsPass = [](const RaceEvent& event) { return event.kind == RaceEventKind::Pass && event.car == 2; };
    EXPECT_EQ(std::ranges::count_if(race.log().events(), isItsPass), 2);
    EXPECT_LE(race.log().contactsOf(2), 1);
    EXPECT_NEAR(
        race.log().gapBetween(0, 2),
        race.standing(0).laps[0] + race.standing(0).laps[1] - race.standing(2).laps[0] - race.standing(2).laps[1], 0.5);
}

TEST(LapRace, RobotsKeepTheirSidesOfTheRoadFromTheGrid) {
    Race race(roadFrom(kClubCircuit), fieldOf({0.6, 0.6, 0.6, 0.6}, 1));
    std::vector<double> sides;
    for (std::size_t car = 0; car < 4; ++car) {
        sides.push_back(race.standing(car).place.offset);
    }
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.standing(0).progress > 150.0; }, 30.0));
    for (std::size_t car = 0; car < 4; ++car) {
        EXPECT_GT(race.standing(car).place.offset * sides[car], 0.0) << car;
        EXPECT_EQ(race.log().contactsOf(car), 0);
    }
}

TEST(LapRace, ARobotLeavesItsLaneOnlyWhereItCanReachTheLineBeforeABend) {
    for (const int radius : {15, 40, 80}) {
        for (const int side : {-250, 250}) {
            Race race(
                roadFrom(fmt::format("closed: no\nradius: {0}\nwidth: 12\n0 0 0\n450 0 0\n450 0 {1}\n", radius, side)),
                fieldOf({1.0, 0.0}, 1));
            const auto hasLeftRoad = [&] { return race.world().state(0).wheelsOnRoad() < 4; };
            ASSERT_TRUE(raceUntil(
                race, [&] { return race.standing(0).finished || hasLeftRoad(); }, 60.0));
            EXPECT_FALSE(hasLeftRoad()) << radius << ", " << side;
        }
    }
}

TEST(LapRace, GapsGrowDownTheOrderThoughPlacesHaveChanged) {
    // The third car lags where the second still led the first.
    RaceLog log(3, {});
    for (int second = 0; second <= 10; ++second) {
        log.noteCar(0, second < 3 ? 0.0 : 40.0 * (second - 2), Vec3(0.0), false, second);
        log.noteCar(1, 20.0 * second, Vec3(0.0), false, second);
        log.noteCar(2, 2.0 * second, Vec3(0.0), false, second);
    }
    const std::array<std::size_t, 3> order = {0, 1, 2};
    ASSERT_LT(log.gapBetween(2, 0), log.gapBetween(2, 1));
    EXPECT_EQ(log.gapAcross(std::span(order).last(2)), 9.0);
    EXPECT_EQ(log.gapAcross(order), 12.0);
}

TEST(LapRace, TheGridCanStandInAnyOrder) {
    RaceSettings settings = fieldOf({0.5, 0.5, 0.5}, 1);
    settings.gridOrder = {2, 0, 1};
    const Race race(roadFrom(kClubCircuit), settings);
    EXPECT_EQ(race.position(0), 3U);
}

TEST(LapRace, ACarCloseBehindAnotherMeetsLessAirOnlyInARace) {
    const auto gainOfTheSecond = [](RaceMode mode) {
        constexpr Controls kFullThrottle = {.throttle = 1.0};
        Race race(roadFrom("closed: no\n0 0 0\n0 0 -1500\n"),
                  {.mode = mode, .entrants = std::vector<Entrant>(3, {roadster()}), .countdownSeconds = 0.0});
        raceUntil(race, [] { return false; }, 12.0, {kFullThrottle, kFullThrottle, kFullThrottle});
        return race.world().state(2).speed() - race.world().state(0).speed();
    };
    EXPECT_NEAR(gainOfTheSecond(RaceMode::FreeDrive), 0.0, 0.01);
    EXPECT_GT(gainOfTheSecond(RaceMode::Laps), 0.1);
}

TEST(LapRace, APlayerWhoFinishesAnOpenTrackFlatOutIsStoppedOnIt) {
    constexpr Controls kFullThrottle = {.throttle = 1.0};
    for (const RaceMode mode : {RaceMode::Laps, RaceMode::TimeTrial}) {
        Race race(roadFrom("closed: no\n0 0 0\n0 0 -400\n"),
                  {.mode = mode, .entrants = {{roadster()}}, .countdownSeconds = 0.0, .laps = 1});
        ASSERT_TRUE(raceUntil(race, [&] { return race.standing(0).finished; }, 30.0, {kFullThrottle}));
        raceUntil(race, [] { return false; }, 4.0, {kFullThrottle});
        EXPECT_LT(race.world().state(0).speed(), 0.5);
        EXPECT_EQ(race.world().state(0).wheelsOnRoad(), 4);
    }
}

TEST(LapRace, TheSameRaceEndsInTheSameState) {
    const auto endOfRace = [] {
        Race race(roadFrom(kClubCircuit), fieldOf({0.2, 0.6, 1.0}, 1));
        raceUntil(
            race, [] { return false; }, 25.0);
        return std::array{race.world().state(0).pose.position, race.world().state(2).pose.position};
    };
    EXPECT_EQ(endOfRace(), endOfRace());
}

TEST(LapRace, AStudyOfARoadThatCannotBeDrivenEndsWithNoFinisher) {
    const RobotRace race = driveRobotRace(roadFrom("closed: no\n0 0 0\n120 0 0 gap\n300 20 0\n340 20 0\n"), roadster());
    EXPECT_EQ(race.finishers, 0U);
}

} // namespace
} // namespace camber::test
