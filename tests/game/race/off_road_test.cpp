#include "course/centre_line.hpp"
#include "game/race/duel_rules.hpp"
#include "game/race/robot_lap.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"

#include <gmock/gmock.h>

#include <numbers>

namespace camber::test {
namespace {

const TrackPtr& ovalInAPlain() {
    static const TrackPtr track = inOpenCountry(*roadFrom("ground: flat\n" + kOval));
    return track;
}

RaceSettings offRoadRace(RaceMode mode = RaceMode::TimeTrial, Handling handling = Handling::Arcade) {
    return {.mode = mode,
            .entrants = std::vector<Entrant>(mode == RaceMode::Duel ? 2 : 1, {roadster(handling)}),
            .countdownSeconds = 0.0};
}

Controls towards(const CarState& car, const Vec3& point, double speed) {
    const Vec3 own = car.pose.toLocal(point);
    return {.throttle = car.speed() < speed ? 1.0 : 0.0, .steer = 2.0 * std::atan2(own.x, -own.z)};
}

void driveToPoint(Race& race, const Vec3& point, double speed = 15.0) {
    const CarState& car = race.world().state(0);
    for (int i = 0;
         i < 60 * kTimeStepsPerSecond && std::hypot(car.pose.position.x - point.x, car.pose.position.z - point.z) > 2.0;
         ++i) {
        race.advance(std::array{towards(car, point, speed)});
    }
}

/// `offset` metres right of the road's middle.
void followRoadTo(Race& race, double progress, double offset = 0.0, double speed = 15.0) {
    for (int i = 0; i < 200 * kTimeStepsPerSecond && race.standing(0).progress < progress; ++i) {
        const RoadFrame ahead = frameAt(race.world().track(), race.standing(0).place.distance + 10.0);
        race.advance(std::array{towards(race.world().state(0), ahead.centre + ahead.right * offset, speed)});
    }
    ASSERT_GE(race.standing(0).progress, progress);
}

TEST(OffRoad, RunningWideIsNoFallAndTheLapCounts) {
    Race race(ovalInAPlain(), offRoadRace());
    followRoadTo(race, 200.0);
    followRoadTo(race, 600.0, 18.0);
    EXPECT_TRUE(race.standing(0).offRoad);
    followRoadTo(race, ovalInAPlain()->length());
    const Standing& standing = race.standing(0);
    EXPECT_FALSE(standing.offRoad);
    EXPECT_EQ(standing.falls, 0);
    EXPECT_EQ(standing.timesOffRoad, 1);
    EXPECT_THAT(standing.validLaps, testing::ElementsAre(true));
    EXPECT_TRUE(race.bestLap());
}

TEST(OffRoad, TwoWheelsOnTheRoadOrTheVergeOfAStraightAreNoCut) {
    Race race(ovalInAPlain(), offRoadRace());
    followRoadTo(race, 200.0, -12.0);
    followRoadTo(race, 260.0, -4.0);
    followRoadTo(race, ovalInAPlain()->length(), -5.5);
    EXPECT_EQ(race.standing(0).timesOffRoad, 1);
    EXPECT_THAT(race.standing(0).validLaps, testing::ElementsAre(true));
}

TEST(OffRoad, ACutInsideABendSpoilsThatLapAlone) {
    Race race(ovalInAPlain(), offRoadRace());
    followRoadTo(race, 200.0);
    followRoadTo(race, 520.0, -10.0);
    followRoadTo(race, 600.0);
    EXPECT_FALSE(race.standing(0).lapValid);
    followRoadTo(race, ovalInAPlain()->length());
    EXPECT_FALSE(race.bestLap());
    EXPECT_FALSE(race.standing(0).bestLapSeconds());
    EXPECT_TRUE(race.standing(0).lapValid);
    followRoadTo(race, 2.0 * ovalInAPlain()->length(), 0.0, 12.0);
    const Standing& standing = race.standing(0);
    ASSERT_THAT(standing.validLaps, testing::ElementsAre(false, true));
    EXPECT_LT(standing.laps[0], standing.laps[1]);
    EXPECT_EQ(race.bestLap().value().seconds, standing.laps[1]);
    EXPECT_EQ(standing.bestLapSeconds(), standing.laps[1]);
    EXPECT_NEAR(static_cast<double>(race.bestLap()->poses.size()) * race.bestLap()->interval, standing.laps[1], 0.1);
}

TEST(OffRoad, InARaceACarThatCutsIsPlacedBehindASlowerOneThatDoesNot) {
    RaceSettings settings = offRoadRace(RaceMode::Laps);
    settings.laps = 1;
    settings.entrants.push_back({.car = roadster(Handling::Arcade), .robot = true, .pace = 0.3});
    Race race(ovalInAPlain(), settings);
    driveToPoint(race, {250.0, 0.0, 0.0});
    driveToPoint(race, {260.0, 0.0, -50.0});
    driveToPoint(race, {230.0, 0.0, -100.0});
    followRoadTo(race, ovalInAPlain()->length());
    ASSERT_THAT(race.standing(0).validLaps, testing::ElementsAre(false));
    ASSERT_FALSE(race.standing(1).finished);
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.standing(1).finished; }, 300.0));
    EXPECT_EQ(race.position(0), 2U);
    EXPECT_EQ(race.winner(), 1U);
}

TEST(OffRoad, ACarThatCrossesTheInfieldIsFoundOnTheOtherSideAndItsLapEndsAtTheLine) {
    for (const RaceMode mode : {RaceMode::TimeTrial, RaceMode::FreeDrive}) {
        RaceSettings settings = offRoadRace(mode);
        settings.laps = 1;
        Race race(ovalInAPlain(), settings);
        driveToPoint(race, {250.0, 0.0, 0.0});
        driveToPoint(race, {260.0, 0.0, -50.0});
        EXPECT_LT(race.standing(0).progress, 260.0);
        driveToPoint(race, {230.0, 0.0, -100.0});
        EXPECT_NEAR(frameAt(*ovalInAPlain(), race.standing(0).place.distance).centre.z, -100.0, 0.1);
        EXPECT_GT(race.standing(0).metresCut, 200.0);
        followRoadTo(race, ovalInAPlain()->length());
        EXPECT_NEAR(race.standing(0).place.distance, race.startLine(), 0.5);
        EXPECT_THAT(race.standing(0).validLaps, testing::ElementsAre(false));
        EXPECT_EQ(race.standing(0).falls, 0);
        EXPECT_FALSE(race.winner());
    }
}

TEST(OffRoad, CirclingInTheMiddleOfARingMakesNoLap) {
    Race race(inOpenCountry(*roadFrom("ground: flat\n80 0 0\n0 0 -80\n-80 0 0\n0 0 80\n")), offRoadRace());
    driveToPoint(race, {0.0, 0.0, 0.0}, 8.0);
    const double progress = race.standing(0).progress;
    for (int i = 0; i < 40 * kTimeStepsPerSecond; ++i) {
        const Vec3 at = race.world().state(0).pose.position;
        race.advance(std::array{towards(race.world().state(0), 12.0 * unitOr(at + Vec3(at.z, -at.y, -at.x), at), 8.0)});
    }
    EXPECT_EQ(race.standing(0).progress, progress);
}

TEST(OffRoad, PassingUnderABridgeOrOverATunnelIsNotRejoining) {
    const TrackPtr track =
        roadFrom("closed: no\nground: flat\n0 0 0\n200 0 0\n300 5 -60\n200 12 -120 bridge\n0 12 -120\n");
    const TrackPtr tunnel =
        roadFrom("closed: no\nground: land\nhills: 0\n0 9 0\n200 9 0\n300 5 -60\n200 0 -120 tunnel\n0 0 -120\n");
    for (const TrackPtr& place : {track, tunnel}) {
        RaceSettings settings = offRoadRace();
        Race race(inOpenCountry(*place), settings);
        driveToPoint(race, {80.0, 0.0, 0.0});
        driveToPoint(race, {88.0, 0.0, -150.0}, 10.0);
        EXPECT_LT(race.world().state(0).pose.position.z, -140.0);
        EXPECT_LT(race.standing(0).progress, 110.0);
        EXPECT_EQ(race.standing(0).falls, 0);
        EXPECT_TRUE(race.standing(0).lapValid);
    }
}

TEST(OffRoad, InADuelACutGainsNoLead) {
    RaceSettings settings = offRoadRace(RaceMode::Duel);
    settings.leadMetres = 450.0;
    Race race(ovalInAPlain(), settings);
    const double behind = race.standing(1).progress;
    driveToPoint(race, {250.0, 0.0, 0.0});
    const double before = race.lead();
    const Vec3 left = race.world().state(0).pose.position;
    driveToPoint(race, {255.0, 0.0, -100.0});
    EXPECT_GT(race.standing(0).progress - behind, 450.0);
    // The inside of the bends is that much shorter than the centre line, for any car.
    const double inside = 6.0 * std::numbers::pi;
    EXPECT_NEAR(race.lead() - before, glm::distance(left, race.world().state(0).pose.position) + inside, 15.0);
    EXPECT_FALSE(race.lastPoint());
}

TEST(OffRoad, InADuelACutToTheFinishLosesToACarThatIsFairlyAhead) {
    const Duellist cutter = {.progress = 700.0, .onRoad = true, .metresCut = 300.0};
    EXPECT_EQ(decidePoint({cutter, {.progress = 720.0, .onRoad = true}}, 50.0, 1000.0).value().winner, 1U);
    EXPECT_EQ(decidePoint({cutter, {.progress = 680.0, .onRoad = true}}, 50.0, 1000.0).value().winner, 0U);
}

TEST(OffRoad, ALostCarIsPutBackWhereItLeftTheRoad) {
    for (const Handling handling : kEveryHandling) {
        RaceSettings settings = offRoadRace(RaceMode::TimeTrial, handling);
        settings.firstCar = {Vec3(200.0, 0.0, 0.0), 170.0};
        Race race(ovalInAPlain(), settings);
        ASSERT_TRUE(raceUntil(race, [&] { return race.lastIncident(0).has_value(); }, 30.0, {{.throttle = 1.0}}));
        EXPECT_EQ(race.lastIncident(0)->kind, IncidentKind::Lost);
        EXPECT_EQ(race.world().state(0).wheelsOnRoad(), 4);
        EXPECT_NEAR(race.world().state(0).pose.position.x, 200.0, 8.0);
        EXPECT_FALSE(race.standing(0).offRoad);
    }
}

TEST(OffRoad, ACarOnItsRoofInAFieldIsPutBack) {
    RaceSettings settings = offRoadRace(RaceMode::TimeTrial, Handling::Sim);
    settings.entrants[0].car.spec.body.centreOfMassHeight = 1.1;
    settings.entrants[0].car.spec.surfaces[Surface::Grass].grip = 2.0;
    settings.firstCar = {Vec3(200.0, 0.0, 30.0), 90.0, Vec3(0.0, 0.0, 14.0)};
    Race race(ovalInAPlain(), settings);
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.lastIncident(0).has_value(); }, 15.0));
    EXPECT_EQ(race.lastIncident(0)->kind, IncidentKind::RolledOver);
    EXPECT_EQ(race.world().state(0).wheelsOnRoad(), 4);
}

TEST(OffRoad, ACarFallsOffTheRimOfTheLand) {
    const CollisionWorld world(*ovalInAPlain());
    RaceSettings settings = offRoadRace(RaceMode::FreeDrive);
    const Vec3 rim = std::ranges::max(ovalInAPlain()->ground.positions, {}, [](const glm::vec3& at) { return at.x; });
    settings.firstCar = {groundAt(world, 0.99 * rim), 90.0};
    Race race(ovalInAPlain(), settings);
    EXPECT_TRUE(raceUntil(race, [&] { return race.standing(0).falling; }, 30.0, {{.throttle = 1.0}}));
    EXPECT_EQ(race.standing(0).falls, 1);
}

TEST(OffRoad, FallingShortOfAJumpIsStillAFallWithAReason) {
    const RobotLap lap = driveRobotLap(
        roadFrom("closed: no\nground: flat\n0 12 0\n40 12 0\n55 14 0 gap\n150 10 0\n300 0 0\n"), roadster());
    EXPECT_THAT(lap.problem.value().reason, testing::HasSubstr("the jump needs"));
}

TEST(RobotOnLand, LapsTheSamplesAndTheHillCircuitAndStaysOnTheRoad) {
    std::vector<TrackPtr> tracks = {hillCircuit()};
    for (const std::string& name : sampleRoadNames()) {
        tracks.push_back(onLand(readData(sourcePath("samples/tracks/" + name + ".data")).layout));
    }
    for (const TrackPtr& track : tracks) {
        for (const Handling handling : kEveryHandling) {
            if (handling != Handling::Drifter || !findStunt(*track)) {
                Race race(track, robotRace(roadster(handling), 1, 1));
                EXPECT_TRUE(raceUntil(
                    race, [&] { return race.standing(0).finished; }, 300.0));
                EXPECT_EQ(race.standing(0).falls + race.standing(0).timesOffRoad, 0)
                    << track->name << ' ' << nameOf(handling);
                EXPECT_THAT(race.standing(0).validLaps, testing::ElementsAre(true));
            }
        }
    }
}

/// Whether it is racing again, 150 m on, without being put back.
bool findsItsWayBack(const TrackPtr& track, const CarSetup& car, const FreeStart& start) {
    RaceSettings settings = robotRace(car, 1, 1);
    settings.firstCar = start;
    Race race(track, settings);
    const Standing& standing = race.standing(0);
    const auto isRacing = [&] { return standing.progress > 150.0 && race.world().state(0).wheelsOnRoad() == 4; };
    return raceUntil(
               race, [&] { return standing.falls > 0 || isRacing(); }, 90.0) &&
           standing.falls == 0;
}

TEST(RobotOnLand, FindsItsWayBackFromTheVergeAndTheFieldsWhicheverWayItFaces) {
    for (const Surface surface : {Surface::Grass, Surface::Sand, Surface::Snow}) {
        const TrackPtr track = coveredWith(*ovalInAPlain(), surface);
        const CollisionWorld world(*track);
        for (const Handling handling : kEveryHandling) {
            for (const double away : {0.0, 9.0, 25.0, 100.0}) {
                for (const double heading : {0.0, 100.0, 190.0, 265.0}) {
                    const FreeStart start = {groundAt(world, {200.0, 0.0, away}), heading,
                                             directionOf(heading) * (away == 9.0 ? 25.0 : 0.0)};
                    EXPECT_TRUE(findsItsWayBack(track, roadster(handling), start))
                        << nameOf(surface) << ", " << nameOf(handling) << ", " << away << " m, " << heading << "°";
                }
            }
        }
    }
}

TEST(RobotOnLand, FindsItsWayBackFromTheBarriersThatItHasHit) {
    const TrackPtr track = roadFrom("ground: flat\n" + kOval);
    for (const Handling handling : kEveryHandling) {
        for (int trial = 0; trial < 6; ++trial) {
            const RoadFrame road = frameAt(*track, track->length() * trial / 6.0);
            const double heading = roadHeadingOf(road) + (trial % 2 == 0 ? 1.0 : -1.0) * (30.0 + 20.0 * trial);
            EXPECT_TRUE(findsItsWayBack(track, roadster(handling), {road.centre, heading, 30.0 * directionOf(heading)}))
                << nameOf(handling) << ", trial " << trial;
        }
    }
}

TEST(RobotOnLand, MostlyFindsAWayBackAmongHillsWallsAndBridges) {
    const TrackPtr track = inOpenCountry(*hillCircuit());
    const CollisionWorld world(*track);
    for (const Handling handling : kEveryHandling) {
        constexpr int kTrials = 30;
        int found = 0;
        for (int trial = 0; trial < kTrials; ++trial) {
            const RoadFrame road = frameAt(*track, track->length() * trial / kTrials);
            const Vec3 place = groundAt(
                world, road.centre + road.right * ((trial % 2 == 0 ? 1.0 : -1.0) * (12.0 + 9.0 * (trial % 5))));
            found += findsItsWayBack(track, roadster(handling), {place, 77.0 * trial}) ? 1 : 0;
        }
        EXPECT_GE(found, 0.8 * kTrials) << nameOf(handling);
    }
}

} // namespace
} // namespace camber::test
