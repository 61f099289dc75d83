#include "course/centre_line.hpp"
#include "course/grid.hpp"
#include "game/files/lap_key.hpp"
#include "tests/game/scenes.hpp"
#include "tests/support/layouts.hpp"

#include <gtest/gtest.h>

#include <numeric>

namespace camber::test {
namespace {

TrackPtr timedOval(double start, std::vector<double> sectors) {
    Layout layout = layoutFrom(kOval);
    layout.start = start;
    layout.sectors = std::move(sectors);
    return roadOf(layout);
}

TEST(TimedRace, CarsStandInThePaintedSlotsAndADuelStartsLevel) {
    const TrackPtr track = timedOval(700.0, {100.0});
    const Race race(track, robotRace(roadster(), 5, 1));
    EXPECT_EQ(race.startLine(), 700.0);
    for (std::size_t car = 0; car < 5; ++car) {
        EXPECT_NEAR(race.standing(car).place.distance, slotPlace(*track, 700.0, car).distance, 0.05);
        EXPECT_NEAR(race.standing(car).place.offset, slotPlace(*track, 700.0, car).offset, 0.05);
        EXPECT_EQ(race.position(car), car + 1);
    }
    RaceSettings duel = robotRace(roadster(), 2, 0);
    duel.mode = RaceMode::Duel;
    EXPECT_EQ(Race(track, duel).lead(), 0.0);
}

TEST(TimedRace, SectorsEndAtTheirLinesAndSumToTheLap) {
    for (const double start : {200.0, 700.0}) {
        const TrackPtr track = timedOval(start, {100.0, 450.0});
        Race race(track, robotRace(roadster(), 1, 2));
        const Standing& standing = race.standing(0);
        for (std::size_t sector = 0; sector < 2; ++sector) {
            ASSERT_TRUE(raceUntil(
                race, [&] { return standing.sectors.size() > sector; }, 60.0));
            EXPECT_NEAR(standing.place.distance, track->timing->sectors[sector], 0.5);
        }
        EXPECT_NEAR(standing.sectors[0] + standing.sectors[1], race.seconds(), kTimeStep);
        race.respawn(0); // Behind the line that it has just crossed.
        ASSERT_TRUE(raceUntil(
            race, [&] { return standing.finished; }, 200.0));
        EXPECT_NEAR(distanceBetween(*track, start, standing.place.distance), 0.0,
                    race.world().state(0).speed() * kTimeStep);
        for (std::size_t lap = 0; lap < 2; ++lap) {
            const std::vector<double>& sectors = standing.lapSectors.at(lap);
            EXPECT_EQ(sectors.size(), 3U);
            EXPECT_NEAR(std::accumulate(sectors.begin(), sectors.end(), 0.0), standing.laps[lap], 1e-9);
        }
    }
}

TEST(TimedRace, MoreCarsThanAStageHasSlotsForStillStartOnTheRoad) {
    Layout layout = layoutFrom("closed: no\n0 0 0\n0 0 -600\n");
    layout.start = 20.0;
    Race race(roadOf(layout), robotRace(roadster(), 12, 1));
    ASSERT_TRUE(raceUntil(
        race, [&] { return race.phase() == RacePhase::Finished; }, 60.0));
    for (std::size_t car = 0; car < 12; ++car) {
        EXPECT_EQ(race.standing(car).falls, 0);
    }
}

TEST(TimedRace, TheStartLineChangesTheNameOfAStoredLapAndSectorLinesDoNot) {
    const std::string name = lapFileName(*timedOval(700.0, {100.0}), roadster());
    EXPECT_EQ(lapFileName(*timedOval(700.0, {200.0}), roadster()), name);
    EXPECT_NE(lapFileName(*timedOval(710.0, {100.0}), roadster()), name);
    EXPECT_FALSE(legacyLapFileName(*timedOval(700.0, {}), roadster()));
}

} // namespace
} // namespace camber::test
