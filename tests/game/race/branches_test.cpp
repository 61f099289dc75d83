#include "course/abreast.hpp"
#include "course/route_via.hpp"
#include "game/files/lap_key.hpp"
#include "game/race/lap_problem.hpp"
#include "game/race/racer.hpp"
#include "game/race/robot_car.hpp"
#include "game/race/route_choice.hpp"
#include "tests/game/race/branched_tracks.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/trk_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <numeric>
#include <random>

namespace camber::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// An oval of 1.5 km, with a cut across its far end, a detour outside its back straight, and a pit lane past its start.
Layout ovalWithBranches(std::string_view keys = "") {
    Layout layout =
        layoutFrom(fmt::format("{}radius: 60\n300 0 0\n700 0 0\n700 0 -200\n-100 0 -200\n-100 0 0\n", keys));
    layout.start = 0.0;
    layout.branches = {
        {.name = "Cut", .corners = {{{480, 0, 0}}, {{570, 0, -60}}, {{570, 0, -140}}, {{480, 0, -200}}}},
        {.name = "Detour", .corners = {{{330, 0, -200}}, {{230, 0, -280}}, {{130, 0, -280}}, {{30, 0, -200}}}},
        {.name = "Boxes",
         .kind = BranchKind::Pit,
         .width = 8.0,
         .speedLimit = 60.0,
         .corners = {{{60, 0, 0}}, {{150, 0, 22}}, {{250, 0, 22}}, {{340, 0, 22}}, {{420, 0, 0}}}}};
    return layout;
}

const TrackPtr& branchedOval(bool hasLand) {
    static const std::array<TrackPtr, 2> tracks = {roadOf(ovalWithBranches()),
                                                   roadOf(ovalWithBranches("ground: flat\n"))};
    return tracks[hasLand ? 1 : 0];
}

RaceSettings raceVia(std::vector<std::size_t> via, Handling handling, std::size_t cars, int laps) {
    RaceSettings settings = robotRace(roadster(handling), cars, laps);
    settings.via = std::move(via);
    return settings;
}

/// A car that is carried from station to station, under a Racer's eye.
class CarriedCar {
public:
    CarriedCar(const TrackPtr& track, const RoadPlace& start)
        : world_(track, {&settings_.entrants[0].car, 1}), map_(*track), lines_(*track),
          racer_(world_, map_, 0, settings_, lines_) {
        racer_.place(slotAt(*track, start), 0.0);
    }

    void carryTo(const RoadFrame& road, double offset) {
        world_.place(0, {{road.pointAt(offset), facing(road.forward, road.up)}});
        racer_.watch({}, TrackLimits::Enforced);
        racer_.endLapAt(world_.track().length() * static_cast<double>(racer_.standing.laps.size() + 1));
    }

    [[nodiscard]] const Racer& racer() const { return racer_; }

private:
    RaceSettings settings_ = {.entrants = {{roadster()}}};
    World world_;
    BranchMap map_;
    LineBook lines_;
    Racer racer_;
};

TEST(Branches, AnyMixOfRoutesAndReversalsGainsJustTheRoadBetween) {
    forSeededBranches([](const TrackPtr& track, unsigned seed) {
        const Branch& branch = track->branches[0];
        const std::array<Route, 2> routes = {routeVia(*track, {}), routeVia(*track, std::array<std::size_t, 1>{0})};
        const double bypass = bypassLength(*track, branch);
        const auto into = [&](const RoadPlace& place) { return metresIntoBypass(*track, branch, place.distance); };
        const auto isOnBoth = [&](const RoadPlace& place) {
            return place.road == 0 && (into(place) < -5.0 || into(place) > bypass + 5.0);
        };
        std::mt19937 random(seed);
        std::size_t route = 0;
        long here = routes[0].count(branch.from - 15.0);
        long way = 1;
        RoadPlace known = routes[0][here].place;
        CarriedCar car(track, known);
        double expected = 0.0;
        double farthest = 0.0;
        bool wasOnBoth = true;
        for (int move = 0; move < 6'000; ++move) {
            const Station& station = routes[route][here = routes[route].wrap(here + way)];
            car.carryTo(station.road, 0.0);
            const Standing& standing = car.racer().standing;
            ASSERT_FALSE(car.racer().isOut()) << move;
            farthest = std::max(farthest, standing.progress);
            const bool onBoth = isOnBoth(station.place);
            if (onBoth) {
                expected += wasOnBoth ? distanceBetween(*track, known.distance, station.place.distance)
                                      : into(station.place) - into(known);
                known = station.place;
                ASSERT_NEAR(standing.progress, expected, 1.0) << move;
                route = random() % 2;
                here = routes[route].count(known.distance);
                if (route == 1 && (track->closed || known.distance > branch.from)) {
                    const double pastExit = wrapDistance(*track, known.distance - branch.to);
                    here = routes[1].count((track->closed ? 0.0 : branch.from) + branch.way->length() + pastExit);
                }
            }
            wasOnBoth = onBoth;
            // It dithers in the joins, and otherwise mostly goes on.
            const bool inJoin = !onBoth && !isBetweenNoses(*track, station.place) && station.place.road > 0;
            const bool atEnd = !track->closed && (way > 0 ? here >= routes[route].size() - 4 : here <= 3);
            way = atEnd || random() % (inJoin ? 25 : way > 0 ? 600 : 100) == 0 ? -way : way;
        }
        EXPECT_EQ(static_cast<double>(car.racer().standing.laps.size()), std::floor(farthest / track->length()));
        EXPECT_GT(farthest, bypass);
    });
}

TEST(Branches, TheRobotLapsByWayOfSeededOnes) {
    forSeededBranches([](const TrackPtr& track, unsigned seed) {
        const Handling handling = kEveryHandling[seed / 3 % 3];
        Race race(track, raceVia({0}, handling, 1, 2));
        const Standing& standing = race.standing(0);
        ASSERT_TRUE(raceUntil(
            race, [&] { return standing.finished || standing.falls > 0; }, 600.0));
        ASSERT_EQ(standing.falls, 0) << nameOf(handling) << ": "
                                     << explain(*race.lastIncident(0), *track, roadster(handling)).reason;
        EXPECT_NEAR(distanceBetween(*track, race.finishLine(), standing.lapDistance), 0.0, 5.0);
        const bool startsBeyondIt = !track->closed && race.startLine() > track->branches[0].from;
        EXPECT_EQ(standing.lapBranches.back().size(), startsBeyondIt ? 0U : 1U);
    });
}

TEST(Branches, TheRobotTakesTheQuickerWayUnlessItIsToldOtherwise) {
    for (const Handling handling : kEveryHandling) {
        for (const bool hasLand : {false, true}) {
            SCOPED_TRACE(fmt::format("{}, land {}", nameOf(handling), hasLand));
            Race race(branchedOval(hasLand), raceVia({}, handling, 1, 1));
            ASSERT_TRUE(raceUntil(
                race, [&] { return race.standing(0).finished; }, 200.0));
            EXPECT_THAT(race.standing(0).lapBranches, ElementsAre(ElementsAre(0)));

            Race told(branchedOval(hasLand), raceVia({1, 2}, handling, 1, 2));
            const Standing& standing = told.standing(0);
            ASSERT_TRUE(raceUntil(
                told, [&] { return standing.finished; }, 400.0));
            EXPECT_THAT(standing.lapBranches, testing::Each(ElementsAre(0, 1, 2)));
            EXPECT_THAT(standing.validLaps, ElementsAre(true, true));
            EXPECT_EQ(standing.falls + standing.timesOffRoad, 0);
            EXPECT_EQ(standing.lapSectors[1].size(), 3U);
            // It is timed in the pit lane, abreast of the start line.
            EXPECT_EQ(standing.place.road, 3U);
            EXPECT_NEAR(told.world().state(0).pose.position.x, frameAt(told.world().track(), 0.0).centre.x, 0.6);
        }
    }
}

TEST(Branches, TheRobotLeavesAShortCutThatIsSlower) {
    Layout layout = ovalWithBranches();
    for (Corner& corner : layout.branches[0].corners) {
        corner.surface = Surface::Ice;
    }
    Race race(roadOf(layout), raceVia({}, Handling::Sim, 1, 1));
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.standing(0).finished; }, 200.0));
    EXPECT_THAT(race.standing(0).lapBranches, ElementsAre(IsEmpty()));
}

TEST(Branches, TheRobotLeavesAShortCutThatTheLapBlocksAndSaysWhyIfItIsSentThere) {
    const auto passingUnderBy = [](double metres) {
        return roadFrom(
            fmt::format("closed: no\nradius: 50\n-300 0 0\n100 0 0\n200 0 -150\n400 0 150\n500 0 0\n900 0 0\n"
                        "[branch Under]\n-20 0 0\n120 0 40\n300 {} 0\n480 0 -40\n620 0 0\n",
                        -metres));
    };
    const CarSetup car = roadster();
    EXPECT_THAT(chooseBranches(*passingUnderBy(5.0), pointCarOf(car), {}), ElementsAre(0));
    const TrackPtr track = passingUnderBy(1.0);
    EXPECT_THAT(chooseBranches(*track, pointCarOf(car), {}), IsEmpty());
    Race race(track, raceVia({0}, Handling::Sim, 1, 1));
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.lastIncident(0).has_value(); }, 120.0));
    EXPECT_THAT(explain(*race.lastIncident(0), *track, car).reason, testing::HasSubstr("the lap is in the way"));
}

TEST(Branches, AFieldOfRobotsGetsThroughThePitLaneInOrderOfFinishing) {
    Race race(branchedOval(true), raceVia({2}, Handling::Sim, 5, 2));
    std::vector<std::size_t> order;
    while (order.size() < 5) {
        const auto isNew = [&](std::size_t car) {
            return race.standing(car).finished && std::ranges::count(order, car) == 0;
        };
        const std::array<std::size_t, 5> cars = {0, 1, 2, 3, 4};
        ASSERT_TRUE(raceUntil(
            race, [&] { return std::ranges::any_of(cars, isNew); }, 300.0));
        order.push_back(*std::ranges::find_if(cars, isNew));
    }
    for (std::size_t place = 0; place < order.size(); ++place) {
        EXPECT_EQ(race.position(order[place]), place + 1);
        EXPECT_EQ(race.standing(order[place]).falls, 0);
    }
}

/// A player who steers along a road of the oval, `offset` metres to the right of its middle.
Controls steerAlong(const Race& race, std::size_t road, double offset, double speed) {
    const CarState& car = race.world().state(0);
    const Track& way = race.world().track().roadAt(road);
    const RoadFrame ahead = frameAt(way, nearestOn(way, car.pose.position).distance + 6.0 + 0.4 * car.speed());
    const Vec3 aim = car.pose.toLocal(ahead.centre + ahead.right * offset);
    return {.throttle = car.speed() < speed ? 1.0 : 0.0, .steer = 4.0 * std::atan2(aim.x, -aim.z)};
}

RaceSettings playerAt(const Track& track, const RoadPlace& place, Handling handling, double speed) {
    const RoadFrame road = frameAt(track.roadAt(place.road), place.distance);
    return {.entrants = {{roadster(handling)}},
            .countdownSeconds = 0.0,
            .firstCar = {road.centre, roadHeadingOf(road), road.forward * speed}};
}

TEST(Branches, TheLimiterHoldsACarAtFullThrottleBetweenThePitLanesLines) {
    const TrackPtr& track = branchedOval(true);
    const PitLane pit = track->branches[2].pitLane.value();
    for (const Handling handling : kEveryHandling) {
        SCOPED_TRACE(nameOf(handling));
        Race race(track, playerAt(*track, {3, 5.0}, handling, 20.0));
        const Standing& standing = race.standing(0);
        std::vector<double> speeds;
        for (int step = 0; step < 40 * kTimeStepsPerSecond && (speeds.empty() || standing.speedLimit); ++step) {
            race.advance(std::array{steerAlong(race, 3, 0.0, standing.place.distance < pit.limitFrom ? 19.0 : 99.0)});
            if (standing.speedLimit) {
                speeds.push_back(race.world().state(0).speed());
            }
        }
        ASSERT_FALSE(speeds.empty());
        EXPECT_NEAR(standing.place.distance, pit.limitTo, 0.5);
        EXPECT_LT(std::ranges::max(speeds), 60.0 / kKmhPerMetreASecond + 0.3);
        EXPECT_GT(std::accumulate(speeds.begin(), speeds.end(), 0.0) / static_cast<double>(speeds.size()),
                  0.9 * pit.speedLimit);
        raceUntil(race, [] { return false; }, 1.0, {{.throttle = 1.0}});
        EXPECT_GT(race.world().state(0).speed(), pit.speedLimit + 1.0);
    }
}

TEST(Branches, TheLimiterBrakesACarThatComesInTooFast) {
    const TrackPtr& track = branchedOval(false);
    const PitLane pit = track->branches[2].pitLane.value();
    for (const Handling handling : kEveryHandling) {
        Race race(track, playerAt(*track, {3, 110.0}, handling, 40.0));
        for (int step = 0; step < 4 * kTimeStepsPerSecond; ++step) {
            race.advance(std::array{steerAlong(race, 3, 0.0, 99.0)});
        }
        EXPECT_EQ(race.standing(0).speedLimit, pit.speedLimit) << nameOf(handling);
        EXPECT_LT(race.world().state(0).speed(), pit.speedLimit + 0.3) << nameOf(handling);
    }
}

TEST(Branches, ACarIsPutBackOnTheBranchThatItWasOnAndGainsNothing) {
    for (const std::size_t road : {1U, 2U, 3U}) {
        Race race(branchedOval(false), raceVia({0, 1, 2}, Handling::Sim, 1, 1));
        const Standing& standing = race.standing(0);
        ASSERT_TRUE(raceUntil(
            race, [&] { return standing.place.road == road && standing.place.distance > 150.0; }, 200.0));
        const double before = standing.progress;
        race.respawn(0);
        EXPECT_EQ(standing.place.road, road);
        EXPECT_EQ(race.world().state(0).wheelsOnRoad(), 4);
        EXPECT_LE(standing.progress, before + 1e-6);
        EXPECT_NEAR(std::remainder(standing.progress - standing.lapDistance, race.world().track().length()), 0.0, 0.1);
        EXPECT_TRUE(raceUntil(
            race, [&] { return standing.finished; }, 200.0));
        EXPECT_EQ(standing.falls, 0);
    }
}

TEST(Branches, RunningWideOnAShortCutIsNoCutButCrossingTheFieldToItIs) {
    const TrackPtr track = inOpenCountry(*branchedOval(true));
    const auto driveAlongCut = [](Race& race, double offset, double seconds) {
        for (long left = std::lround(seconds * kTimeStepsPerSecond); left > 0; --left) {
            race.advance(std::array{steerAlong(race, 1, offset, 12.0)});
        }
    };
    Race wide(track, playerAt(*track, {1, 100.0}, Handling::Arcade, 10.0));
    driveAlongCut(wide, 11.0, 4.0);
    EXPECT_TRUE(wide.standing(0).offRoad);
    driveAlongCut(wide, 0.0, 4.0);
    EXPECT_FALSE(wide.standing(0).offRoad);
    EXPECT_TRUE(wide.standing(0).lapValid);

    RaceSettings settings = playerAt(*track, {0, 130.0}, Handling::Arcade, 0.0);
    settings.firstCar.heading = 50.0;
    Race across(track, settings);
    ASSERT_TRUE(raceUntil(across, [&] { return across.standing(0).place.road == 1; }, 30.0, {{.throttle = 0.5}}));
    EXPECT_FALSE(across.standing(0).lapValid);
    EXPECT_NEAR(across.standing(0).progress, across.standing(0).lapDistance - across.startLine(), 0.1);
}

TEST(Branches, AreFoundByNameOrAsThePitLane) {
    const Track& track = *branchedOval(false);
    EXPECT_THAT(branchesNamed(track, std::array<std::string, 3>{"pit", "Detour", "Boxes"}), ElementsAre(2, 1));
    EXPECT_THAT(errorOf([&] { std::ignore = branchesNamed(track, std::array<std::string, 1>{"Loop"}); }).what(),
                testing::AllOf(testing::HasSubstr("Loop"), testing::HasSubstr("Detour")));
    EXPECT_THAT(errorOf([&] { std::ignore = branchesNamed(*skidPad(), std::array<std::string, 1>{"pit"}); }).what(),
                testing::HasSubstr("no pit lane"));
}

TEST(Branches, ATrackFromItsFileHasTheSameStoredLapAndRacesTheSame) {
    const Sandbox sandbox;
    writeTrk(*branchedOval(true), sandbox.path("oval.trk"));
    const TrackPtr read = std::make_shared<const Track>(readTrk(sandbox.path("oval.trk")));
    EXPECT_EQ(lapFileName(*read, roadster()), lapFileName(*branchedOval(true), roadster()));
    const auto hashAfterTheShortCut = [](const TrackPtr& track) {
        Race race(track, raceVia({}, Handling::Sim, 1, 1));
        EXPECT_TRUE(raceUntil(
            race, [&] { return race.standing(0).progress > 800.0; }, 60.0));
        return race.world().stateHash();
    };
    EXPECT_EQ(hashAfterTheShortCut(read), hashAfterTheShortCut(branchedOval(true)));
}

TEST(Branches, ChangeTheNameOfAStoredLap) {
    Layout layout = ovalWithBranches();
    const std::string name = lapFileName(*branchedOval(false), roadster());
    layout.branches[0].name = "Another name";
    EXPECT_EQ(lapFileName(*roadOf(layout), roadster()), name);
    layout.branches[2].speedLimit = 100.0;
    const std::string quicker = lapFileName(*roadOf(layout), roadster());
    EXPECT_NE(quicker, name);
    layout.branches[0].corners[1].position.x += 5.0;
    EXPECT_NE(lapFileName(*roadOf(layout), roadster()), quicker);
}

} // namespace
} // namespace camber::test
