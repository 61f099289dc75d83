#include "course/centre_line.hpp"
#include "game/race/duel_rules.hpp"
#include "game/race/lap_problem.hpp"
#include "game/race/lap_time.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/layouts.hpp"

#include <gtest/gtest.h>

namespace camber::test {
namespace {

constexpr std::string_view kStraight = "closed: no\n0 0 0\n0 0 -400\n";
constexpr Controls kFlatOut = {.throttle = 1.0};

RaceSettings players(std::size_t count) {
    return {.mode = count == 2 ? RaceMode::Duel : RaceMode::TimeTrial,
            .entrants = std::vector<Entrant>(count, {roadster()}),
            .countdownSeconds = 0.0};
}

/// Steers along the road, `offset` metres right of its middle, at about `speed`.
Controls along(const Race& race, double speed, double offset = 0.0) {
    const CarState& state = race.world().state(0);
    const Vec3 aim =
        state.pose.toLocal(frameAt(race.world().track(), race.standing(0).place.distance + 12.0).pointAt(offset));
    return {.throttle = state.speed() < speed ? 1.0 : 0.0, .steer = 0.3 * aim.x};
}

void driveTo(Race& race, double progress, double speed) {
    for (int step = 0; step < 200 * kTimeStepsPerSecond && race.standing(0).progress < progress; ++step) {
        race.advance(std::array{along(race, speed)});
    }
    ASSERT_GE(race.standing(0).progress, progress);
}

TEST(Race, TheCountdownHoldsTheCarsOnAGridInTheFirstSpan) {
    RaceSettings settings = players(2);
    settings.countdownSeconds = 3.0;
    const TrackPtr track = roadFrom(kOval);
    Race race(track, settings);
    const Vec3 start = race.world().state(0).pose.position;
    EXPECT_TRUE(raceUntil(race, [&] { return race.phase() == RacePhase::Racing; }, 3.0, {kFlatOut, kFlatOut}));
    EXPECT_EQ(race.world().state(0).pose.position, start);
    EXPECT_LT(race.startLine(), track->distances[track->stepsPerSpan()]);
    EXPECT_EQ(race.world().state(0).wheelsOnRoad() + race.world().state(1).wheelsOnRoad(), 8);
    EXPECT_NEAR(race.lead(), 0.0, 1e-9);
}

TEST(Race, ARoadWithNoRoomForTheGridSaysSo) {
    const Error error = errorOf([] { Race race(roadFrom("closed: no\nwidth: 4\n0 0 0\n0 0 -9\n"), players(1)); });
    EXPECT_NE(std::string(error.what()).find("no room for the starting grid"), std::string::npos);
}

TEST(Race, ADuelOfThreeIsRefused) {
    RaceSettings settings = players(3);
    settings.mode = RaceMode::Duel;
    const Error error = errorOf([&] { Race race(roadFrom(kOval), settings); });
    EXPECT_NE(std::string(error.what()).find("a duel is for 2 cars, not 3"), std::string::npos);
}

TEST(Race, AStandingHasTheCarsPlaceOnTheRoad) {
    RaceSettings settings = players(1);
    settings.firstCar = {.place = Vec3(2.5, 0.0, -100.0)};
    const RoadPlace place = Race(roadFrom(kStraight), settings).standing(0).place;
    EXPECT_NEAR(place.distance, 100.0, 0.01);
    EXPECT_NEAR(place.offset, 2.5, 0.01);
}

TEST(TrackLimits, ACarOnLowerGroundBesideTheRoadHasNotFallen) {
    RaceSettings settings = players(1);
    settings.firstCar = {.place = Vec3(20.0, -5.0, -100.0)};
    Race race(withSolid(*roadFrom(kStraight), landOf(20, 20.0, [](double, double) { return -5.0; })), settings);
    EXPECT_FALSE(raceUntil(
        race, [&] { return race.lastIncident(0).has_value(); }, 4.0));
    EXPECT_EQ(race.world().state(0).wheelsGrounded(), 4);
    EXPECT_EQ(race.world().state(0).wheelsOnRoad(), 0);
}

TEST(TrackLimits, ATallCarThatTipsOverHasRolledAndIsNotCalledStuck) {
    RaceSettings settings = players(1);
    settings.entrants[0].car.spec.body.centreOfMassHeight = 1.1;
    settings.entrants[0].car.spec.body.height = 2.2;
    settings.firstCar = {.place = Vec3(0.0), .heading = 80.0, .velocity = {0.0, 0.0, -12.0}};
    Race race(skidPad(), settings);
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.lastIncident(0).has_value(); }, 10.0));
    EXPECT_EQ(race.lastIncident(0)->kind, IncidentKind::RolledOver);
    const std::string reason = explain(*race.lastIncident(0), race.world().track(), race.world().setup(0)).reason;
    EXPECT_NE(reason.find("rolls over"), std::string::npos) << reason;
}

TEST(Race, AStartCanBeChosenAlongTheRoad) {
    RaceSettings settings = players(1);
    settings.startAt = 600.0;
    EXPECT_NEAR(Race(roadFrom(kOval), settings).standing(0).place.distance, 597.0, 0.1);
}

TEST(TimeTrial, ReversingOverTheLineAndComingBackGainsNoLap) {
    Race race(roadFrom(kOval), players(1));
    driveTo(race, 10.0, 5.0);
    ASSERT_TRUE(raceUntil(race, [&] { return race.standing(0).progress < -5.0; }, 20.0, {{.brake = 1.0}}));
    raceUntil(race, [&] { return race.world().state(0).gear > 0; }, 5.0, {kFlatOut});
    driveTo(race, 30.0, 10.0);
    EXPECT_TRUE(race.standing(0).laps.empty());
}

TEST(TimeTrial, CrossingTheFinishInTheAirBesideTheRoadCounts) {
    RaceSettings settings = players(1);
    settings.firstCar = {.place = Vec3(7.0, 1.5, -380.0), .velocity = {0.0, 0.0, -40.0}};
    Race race(roadFrom(kStraight), settings);
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.standing(0).finished; }, 1.0));
    EXPECT_EQ(race.world().state(0).wheelsOnRoad(), 0);
    EXPECT_NEAR(race.standing(0).laps.at(0), 15.0 / 40.0, 0.005);
    EXPECT_EQ(race.standing(0).falls, 0);
}

TEST(TimeTrial, TheBestLapIsKeptAndItsGhostRetracesIt) {
    Race first(roadFrom(kOval), robotRace(roadster(), 1, 1));
    EXPECT_FALSE(first.ghost());
    ASSERT_TRUE(raceUntil(
        first, [&] { return first.phase() == RacePhase::Finished; }, 100.0));
    ASSERT_TRUE(first.bestLap());
    EXPECT_EQ(first.bestLap()->seconds, first.standing(0).laps.at(0));

    RaceSettings settings = robotRace(roadster(), 1, 2);
    settings.bestLap = first.bestLap();
    Race second(roadFrom(kOval), settings);
    raceUntil(
        second, [] { return false; }, 17.31);
    EXPECT_LT(glm::distance(second.ghost().value().position, second.world().state(0).pose.position), 0.02);
    ASSERT_TRUE(raceUntil(
        second, [&] { return second.phase() == RacePhase::Finished; }, 100.0));
    EXPECT_EQ(second.bestLap()->seconds, second.standing(0).laps.at(1)) << "a flying lap is quicker";
}

TEST(Respawn, AtACrossingKeepsTheLevelHeadingAndProgress) {
    const TrackPtr track = caseRoad("figure-eight");
    Race race(track, players(1));
    for (const double crossing : {0.5 * track->length(), track->length()}) {
        driveTo(race, crossing - race.startLine(), 10.0);
        const Pose before = race.world().state(0).pose;
        const double progress = race.standing(0).progress;
        race.respawn(0);
        EXPECT_NEAR(race.world().state(0).pose.position.y, before.position.y, 0.1);
        EXPECT_GT(glm::dot(race.world().state(0).pose.forward(), before.forward()), 0.99);
        EXPECT_NEAR(race.standing(0).progress, progress, 0.5);
    }
}

TEST(Respawn, ACarThatFallsIsPutBackWhereItLeftTheRoad) {
    Race race(roadFrom(kStraight), players(1));
    driveTo(race, 100.0, 20.0);
    ASSERT_TRUE(raceUntil(race, [&] { return race.standing(0).placings == 2; }, 8.0, {{.steer = 1.0}}));
    EXPECT_EQ(race.standing(0).falls, 1);
    EXPECT_NEAR(race.standing(0).progress, 120.0, 10.0);
    EXPECT_EQ(race.world().state(0).wheelsOnRoad(), 4);
}

TEST(Respawn, ACarStuckAgainstAWallIsPutBackAfterThreeSecondsButAParkedOneIsLeft) {
    RaceSettings settings = players(1);
    settings.firstCar = {.place = Vec3(3.9, 0.0, -100.0), .heading = 90.0};
    Race race(roadFrom("closed: no\nwalls: both\n0 0 0\n0 0 -400\n"), settings);
    const auto putBack = [&] { return race.standing(0).placings == 2; };
    EXPECT_FALSE(raceUntil(race, putBack, 20.0));
    EXPECT_FALSE(raceUntil(race, putBack, 2.9, {kFlatOut}));
    EXPECT_TRUE(raceUntil(race, putBack, 0.5, {kFlatOut}));
    EXPECT_EQ(race.lastIncident(0).value().kind, IncidentKind::Stuck);
}

TEST(Respawn, ACarTooSlowForALoopOrAJumpFallsAndIsPutBackWhereItCanMakeIt) {
    for (const auto& [name, distance] : {std::pair("loop", 295.0), std::pair("jump", 205.0)}) {
        const TrackPtr track = caseRoad(name);
        RaceSettings settings = robotRace(roadster(), 1, 1);
        const RoadFrame start = frameAt(*track, distance);
        settings.firstCar = {.place = start.centre, .velocity = start.forward * (distance > 250.0 ? 15.0 : 5.0)};
        Race race(track, settings);
        ASSERT_TRUE(raceUntil(
            race, [&] { return race.standing(0).placings == 2; }, 20.0))
            << name;
        EXPECT_LT(race.standing(0).place.distance, distance - 30.0) << name;
        EXPECT_TRUE(raceUntil(
            race, [&] { return race.standing(0).finished; }, 40.0))
            << name;
        EXPECT_EQ(race.standing(0).falls, 1) << name;
    }
}

TEST(FreeDrive, ACarThatDropsToLowerRoadCarriesOnFromThere) {
    RaceSettings settings = players(1);
    settings.mode = RaceMode::FreeDrive;
    settings.firstCar = {.place = Vec3(0.0, 8.0, 0.0), .heading = 0.0, .velocity = {0.0, 0.0, -25.0}};
    Race race(
        roadFrom("closed: no\nup: y\n-100 8 0\n100 8 0\n150 4 50\n100 0 100\n0 0 100\n0 0 0\n0 0 -100\n0 0 -200\n"),
        settings);
    EXPECT_TRUE(raceUntil(
        race, [&] { return race.standing(0).falling; }, 3.0));
    EXPECT_TRUE(raceUntil(
        race, [&] { return !race.standing(0).falling; }, 3.0));
    EXPECT_EQ(race.standing(0).placings, 1);
    EXPECT_GT(race.standing(0).place.distance, 500.0);
    EXPECT_LT(race.standing(0).progress, 10.0) << "a short cut is not progress";
}

Point firstPoint(Race& race, const std::vector<Controls>& controls) {
    raceUntil(
        race, [&] { return race.lastPoint().has_value(); }, 30.0, controls);
    return race.lastPoint().value();
}

TEST(Duel, FiftyMetresAheadScoresAndBothRestartSideBySide) {
    Race race(roadFrom(kStraight), players(2));
    const Point point = firstPoint(race, {{}, kFlatOut});
    EXPECT_EQ(point.winner, 1U);
    EXPECT_EQ(point.reason, PointReason::Lead);
    EXPECT_NEAR(race.lead(), -50.0, 0.3);
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.phase() == RacePhase::Racing; }, 5.0));
    EXPECT_NEAR(race.lead(), 0.0, 1e-9);
    EXPECT_NEAR(race.standing(0).progress, 45.0, 4.0);
}

TEST(Duel, StayingOnWhileTheOtherFallsScores) {
    Race race(roadFrom(kStraight), players(2));
    const Point point = firstPoint(race, {{.throttle = 1.0, .steer = -0.5}, {}});
    EXPECT_EQ(point.winner, 1U);
    EXPECT_EQ(point.reason, PointReason::Fall);
}

TEST(Duel, IfBothFallTogetherNobodyScores) {
    Race race(roadFrom(kStraight), players(2));
    const Point point = firstPoint(race, {{.throttle = 1.0, .steer = -0.5}, {.throttle = 0.95, .steer = 0.5}});
    EXPECT_EQ(point.reason, PointReason::BothFell);
    EXPECT_EQ(race.standing(0).points + race.standing(1).points, 0);
}

TEST(Race, OfTwoCarsThatFinishInOneTimeStepTheEarlierWins) {
    RaceSettings settings = players(2);
    settings.mode = RaceMode::Laps;
    const TrackPtr track = roadFrom("closed: no\n0 0 0\n0 0 -100\n");
    const Pose onTheGrid = Race(track, settings).world().state(0).pose;
    settings.firstCar.place = onTheGrid.toWorld(roadster().spec.footprint()) - 0.01 * onTheGrid.forward();
    Race race(track, settings);
    ASSERT_TRUE(raceUntil(race, [&] { return race.winner().has_value(); }, 30.0, {kFlatOut, kFlatOut}));
    ASSERT_TRUE(race.standing(0).finished && race.standing(1).finished);
    EXPECT_EQ(race.position(1), 1U);
    EXPECT_EQ(race.winner(), 1U);
}

TEST(LapTime, RoundsUpIntoTheNextMinute) {
    EXPECT_EQ(formatLapTime(67.254), "1:07.25");
    EXPECT_EQ(formatLapTime(59.996), "1:00.00");
    EXPECT_EQ(formatLapTime(5.0416, 3), "0:05.042");
}

TEST(Duel, ACarInTheAirHasNotYetStayedOn) {
    const Duellist fallen = {.out = true, .secondsOut = 1.0};
    EXPECT_FALSE(decidePoint({fallen, {.onRoad = false}}, 50.0, {}));
    EXPECT_TRUE(decidePoint({fallen, {.onRoad = true}}, 50.0, {}));
}

TEST(Duel, TheFinishOfAnOpenTrackScoresAndFivePointsWin) {
    Race race(roadFrom("closed: no\n0 0 0\n0 0 -100\n"), players(2));
    const std::vector<Controls> controls = {kFlatOut, {.throttle = 0.7}};
    EXPECT_EQ(firstPoint(race, controls).reason, PointReason::Finish);
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.phase() == RacePhase::Finished; }, 60.0, controls));
    EXPECT_EQ(race.winner(), 0U);
    EXPECT_EQ(race.standing(0).points, 5);
}

} // namespace
} // namespace camber::test
