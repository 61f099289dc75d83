// CAMBER_RECORDINGS sets how many seeded recordings are tried, from CAMBER_FIRST_SEED, and CAMBER_CIRCUITS names a
// folder of `.data` files to record in place of our own circuit.
#include "smoother/fit/import_layout.hpp"
#include "smoother/smooth.hpp"
#include "tests/smoother/fit/recordings.hpp"
#include "tests/smoother/fit/track_days.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/layouts.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>
#include <set>

namespace camber::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::string asLog(std::span<const SourcePoint> points) {
    std::string text = "time,east,north,height,accuracy,lap\n";
    for (const SourcePoint& point : points) {
        text += fmt::format("{},{:.2f},{:.2f},{:.1f},{},{}\n", point.time.value_or(0.0), point.position.x,
                            -point.position.z, point.position.y, point.accuracy, point.lap.value_or(0));
    }
    return text;
}

double errorOfImport(const ImportedLayout& imported) {
    return rmsFrom(testCircuit(), surveyOf(bareRoadOf(imported.layout)));
}

std::vector<Track> circuitsToRecord() {
    const char* const folder = std::getenv("CAMBER_CIRCUITS");
    if (folder == nullptr) {
        return {testCircuit()};
    }
    std::vector<Track> tracks;
    for (const std::filesystem::path& file :
         std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {})) {
        if (file.extension() == ".data") {
            tracks.push_back(bareRoadOf(importLayout(file).layout));
        }
    }
    return tracks;
}

TEST(Laps, TenDriftingLapsGiveOneOfTheRightLengthWithHalfTheError) {
    const std::vector<Track> circuits = circuitsToRecord();
    const unsigned count = numberFromEnvironment("CAMBER_RECORDINGS", 4);
    const unsigned firstSeed = numberFromEnvironment("CAMBER_FIRST_SEED", 1);
    unsigned rightLength = 0;
    unsigned halved = 0;
    double ratios = 0.0;
    for (unsigned i = 0; i < count; ++i) {
        const Track& circuit = circuits[i % circuits.size()];
        const TrackDay day = {.error = 3.0 + 12.0 * i / std::max(count - 1, 1U), .seed = firstSeed + i};
        const std::vector<SourcePoint> fixes = recordTrackDay(circuit, day);
        // Every other file has no clock.
        const Track road = bareRoadOf(parseLayout(i % 2 == 0 ? asLog(fixes) : asCsv(fixes), "day.csv").layout);
        const double lengthError = road.length() / circuit.length() - 1.0;
        // A single lap's error is taken from laps with no pit stop, which would add to it.
        const double single =
            rmsFrom(circuit, recordTrackDay(circuit, {.error = day.error, .seed = day.seed, .hasMishaps = false}));
        const double ratio = rmsFrom(circuit, surveyOf(road)) / single;
        const bool isRightLength = road.closed && std::abs(lengthError) <= 0.03;
        rightLength += isRightLength ? 1 : 0;
        halved += ratio <= 0.5 ? 1 : 0;
        ratios += ratio;
        if (!isRightLength || ratio > 0.5) {
            fmt::print("seed {}, {:.1f} m of error on a lap of {:.0f} m: length {:+.1f}%, {:.2f} of a lap's error\n",
                       day.seed, day.error, circuit.length(), 100.0 * lengthError, ratio);
        }
    }
    fmt::print("Of {}, {} have the right length and {} at most half a lap's error; the mean is {:.2f} of it\n", count,
               rightLength, halved, ratios / count);
    EXPECT_GE(rightLength, 0.95 * count);
    EXPECT_GE(halved, 0.95 * count);
    EXPECT_LE(ratios / count, 0.5);
}

TEST(Laps, ADriftingPhoneGivesOneLevelLapFromAllTwelve) {
    const ImportedLayout imported = importCase("drifting-phone.csv");
    const SmoothedRoad road = smooth(imported.layout);
    EXPECT_EQ(imported.lapCount, 12);
    EXPECT_TRUE(road.track.closed);
    EXPECT_NEAR(road.track.length() / 1129.0, 1.0, 0.05);
    EXPECT_LT(road.climb, 15.0);
}

TEST(Laps, AFixOnTheOtherSideOfTheWorldInEveryLapIsLeftOutOrNamed) {
    for (const double east : {3e6, 1e39}) {
        std::vector<SourcePoint> fixes = recordTrackDay(testCircuit(), {.laps = 3, .error = 0.3, .hasMishaps = false});
        for (std::size_t fix = 20; fix < fixes.size(); fix += fixes.size() / 3) {
            fixes[fix].position.x = east;
        }
        try {
            EXPECT_LT(boundsOf(parseLayout(asCsv(fixes), "a.csv").layout).size().x, testCircuit().length());
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::HasSubstr("stray point"));
            EXPECT_GT(error.place().line, 0);
        }
    }
}

TEST(Laps, APoorRecordingSaysHowPoorAndAGoodOneDoesNot) {
    const std::string poor = asLog(recordTrackDay(testCircuit(), {.laps = 6, .error = 12.0, .hasMishaps = false}));
    const std::vector<Warning> warnings = parseLayout(poor, "a.csv").warnings;
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_EQ(warnings[0].code, "poor-recording");
    EXPECT_THAT(warnings[0].message, testing::ContainsRegex("may lie [4-6]\\.[0-9] m .* record [0-9]+ laps"));
    const std::string good = asLog(recordTrackDay(testCircuit(), {.laps = 3, .error = 2.0, .hasMishaps = false}));
    EXPECT_THAT(parseLayout(good, "a.csv").warnings, testing::IsEmpty());
}

TEST(Laps, APitVisitAndASpinLeaveNoMarkAndRealHillsStay) {
    std::vector<SourcePoint> fixes = recordTrackDay(testCircuit(), {.laps = 4, .error = 0.3});
    std::vector<SourcePoint> spin(12, fixes[40]);
    for (std::size_t i = 0; i < spin.size(); ++i) {
        spin[i].position += 12.0 * glm::dvec3(std::sin(i * 0.5), 0.0, 1.0 - std::cos(i * 0.5));
    }
    fixes.insert(fixes.begin() + 40, spin.begin(), spin.end());
    const SmoothedRoad road = smooth(parseLayout(asCsv(fixes), "a.csv").layout);
    EXPECT_LT(furthestFrom(testCircuit(), surveyOf(road.track)), 2.0);
    EXPECT_NEAR(road.climb, 12.0, 2.0);
}

TEST(Laps, AFixOnAnotherContinentLeavesNoMark) {
    std::vector<SourcePoint> fixes = record({.laps = 4.1, .step = 20.0, .jitter = 0.5});
    fixes[100].position = {3e6, 0.0, 4e6};
    EXPECT_LT(errorOfImport(parseLayout(asCsv(fixes), "a.csv")), 0.7);
}

TEST(Laps, FixesCountByTheirStatedAccuracy) {
    std::vector<SourcePoint> fixes = record({.laps = 5.05, .step = 15.0});
    for (std::size_t i = 0; i < fixes.size(); ++i) {
        const bool isPoor = i < fixes.size() * 3 / 5;
        fixes[i].position.z += isPoor ? 4.0 : 0.0;
        fixes[i].accuracy = isPoor ? 12.0 : 2.0;
        fixes[i].time = 0.5 * i;
    }
    EXPECT_LT(errorOfImport(parseLayout(asLog(fixes), "a.csv")), 0.7);
    EXPECT_GT(errorOfImport(parseLayout(asCsv(fixes), "a.csv")), 1.5);
}

TEST(Laps, TheLoggersNumbersNameTheLapsAndOneIsTakenAlone) {
    std::vector<SourcePoint> fixes = record({.laps = 3.8, .step = 15.0});
    for (std::size_t i = 0; i < fixes.size(); ++i) {
        fixes[i].lap = 6 + static_cast<int>((15.0 * i + 1000.0) / testCircuit().length());
        fixes[i].position.z += fixes[i].lap == 8 ? 5.0 : 0.0;
        fixes[i].time = 0.5 * i;
    }
    const ImportedLayout alone = parseLayout(asLog(fixes), "a.csv", {.lap = 8});
    ASSERT_EQ(alone.laps.size(), 3U);
    EXPECT_EQ(alone.laps[0].number, 7);
    EXPECT_GT(errorOfImport(alone), 3.0);
    EXPECT_LT(errorOfImport(parseLayout(asLog(fixes), "a.csv", {.lap = 7})), 0.7);
    EXPECT_THAT(errorOf([&] { std::ignore = parseLayout(asLog(fixes), "a.csv", {.lap = 2}); }).what(),
                HasSubstr("from 7 to 9"));
}

TEST(Laps, LapNumbersThatCountKilometresArePassedOver) {
    std::vector<SourcePoint> fixes = recordTrackDay(testCircuit(), {.laps = 3, .error = 1.0, .hasMishaps = false});
    for (std::size_t i = 0; i < fixes.size(); ++i) {
        fixes[i].lap = 1 + static_cast<int>(i / 35);
    }
    const ImportedLayout imported = parseLayout(asLog(fixes), "a.csv");
    EXPECT_EQ(imported.lapCount, 3);
    EXPECT_THAT(imported.notes, Contains(HasSubstr("averaged every lap")));
}

} // namespace
} // namespace camber::test
