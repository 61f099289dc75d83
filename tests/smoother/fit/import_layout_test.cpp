#include "smoother/fit/import_layout.hpp"
#include "smoother/smooth.hpp"
#include "tests/smoother/fit/recordings.hpp"
#include "tests/support/layouts.hpp"
#include "trackformat/data_file.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace camber::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

constexpr std::string_view kMap =
    "<svg><rect width='900' height='900' fill='#fff'/>"
    "<path id='service' fill='none' stroke='red' d='M0 500h300'/>"
    "<path id='lap' fill='none' stroke='red' d='M100 0h200a50 50 0 0 1 0 100h-200a50 50 0 0 1 0-100'/></svg>";

/// Out of a paddock beside the main straight, three and a half laps, and off across the infield.
std::string trackDay() {
    std::vector<SourcePoint> points = record({.laps = 3.5, .step = 12.0, .jitter = 1.0});
    for (int i = 1; i < 30; ++i) {
        points.insert(points.begin(), {{-5.0 * i, 0.0, 0.3 * i * i}});
        points.push_back({points.back().position + glm::dvec3(-4.0, 0.0, 3.0)});
    }
    return asCsv(points);
}

TEST(Import, ARecordingOfLapsGivesOneClosedLapAndSaysWhich) {
    const ImportedLayout imported = parseLayout(trackDay(), "day.csv");
    EXPECT_EQ(imported.lapCount, 3);
    EXPECT_EQ(imported.lap, 2);
    EXPECT_THAT(imported.notes, Contains(HasSubstr("took lap 2 of 3")));
    const Track track = smooth(imported.layout).track;
    EXPECT_TRUE(track.closed);
    EXPECT_NEAR(track.length() / testCircuit().length(), 1.0, 0.01);
    EXPECT_LT(furthestFrom(track, record({})), 4.0);
}

TEST(Import, AnotherLapOrTheWholeRecordingCanBeAskedFor) {
    EXPECT_EQ(parseLayout(trackDay(), "day.csv", {.lap = 3}).lap, 3);
    EXPECT_THAT(errorOf([] { std::ignore = parseLayout(trackDay(), "day.csv", {.lap = 4}); }).what(),
                HasSubstr("3 whole laps"));
    EXPECT_GT(smooth(parseLayout(trackDay(), "day.csv", {.closed = false}).layout).track.length(),
              3.5 * testCircuit().length());
}

TEST(Import, ATripThereAndBackGivesTheWayOut) {
    std::vector<SourcePoint> points = record({.laps = 0.5, .jitter = 1.0});
    const std::vector<SourcePoint> back = record({.laps = 0.5, .step = 7.0, .jitter = 1.0, .seed = 2});
    points.insert(points.end(), back.rbegin(), back.rend());
    const ImportedLayout imported = parseLayout(asCsv(points), "trip.csv");
    EXPECT_THAT(imported.notes, Contains(HasSubstr("the way out")));
    EXPECT_FALSE(imported.layout.closed);
    EXPECT_NEAR(smooth(imported.layout).track.length(), 0.5 * testCircuit().length(), 20.0);
}

TEST(Import, ASpiralRampIsNeitherLapsNorClosed) {
    std::vector<SourcePoint> points;
    for (int i = 0; i <= 189; ++i) {
        points.push_back({{40.0 * std::cos(i / 10.0), 0.15 * i, 40.0 * std::sin(i / 10.0)}});
    }
    const ImportedLayout imported = parseLayout(asCsv(points), "ramp.csv");
    EXPECT_EQ(imported.lapCount, 0);
    EXPECT_FALSE(imported.layout.closed);
}

TEST(Import, OpenOrClosedIsGuessedSaidAndOverruled) {
    const ImportedLayout nearly = parseLayout(asCsv(record({.laps = 0.985})), "a.csv");
    EXPECT_TRUE(nearly.layout.closed);
    EXPECT_THAT(nearly.notes, Contains(HasSubstr("as closed")));
    const ImportedLayout part = parseLayout(asCsv(record({.laps = 0.9})), "a.csv");
    EXPECT_FALSE(part.layout.closed);
    EXPECT_THAT(part.notes, Contains(HasSubstr("as open")));
    EXPECT_TRUE(parseLayout(asCsv(record({.laps = 0.9})), "a.csv", {.closed = true}).layout.closed);
    EXPECT_TRUE(parseLayout("0,0\n300,0\n300,200\n0,200\n", "a.csv").layout.closed);
    EXPECT_FALSE(parseLayout("0,0\n300,0\n300,200\n600,200\n", "a.csv").layout.closed);
}

TEST(Import, TheLikeliestPathIsTakenAndTheOthersAreListed) {
    const ImportedLayout imported = parseLayout(kMap, "map.SVG");
    EXPECT_EQ(imported.chosen, 2U);
    EXPECT_EQ(imported.candidates.size(), 3U);
    EXPECT_THAT(imported.notes, Contains(HasSubstr("took path 3 'lap'")));
    EXPECT_THAT(imported.notes, Contains(HasSubstr("2 'service'")));
    EXPECT_EQ(parseLayout(kMap, "map.svg", {.path = "Service"}).chosen, 1U);
    EXPECT_EQ(parseLayout(kMap, "map.svg", {.path = "1"}).chosen, 0U);
    EXPECT_THAT(errorOf([] { std::ignore = parseLayout(kMap, "map.svg", {.path = "4"}); }).what(),
                HasSubstr("3 'lap'"));
}

TEST(Import, LengthWidthAndFlatShapeTheResult) {
    const Layout scaled =
        parseLayout("<svg><circle r='0.4'/></svg>", "icon.svg", {.width = 8.0, .length = 2000.0}).layout;
    EXPECT_NEAR(smooth(scaled).track.length(), 2000.0, 0.1);
    EXPECT_EQ(scaled.width, 8.0);
    EXPECT_EQ(smooth(parseLayout(asCsv(record({})), "a.csv", {.flat = true}).layout).climb, 0.0);
    EXPECT_EQ(parseLayout("x,y,width\n0,0,9\n90,0,9\n", "a.csv", {.width = 20.0}).layout.width, 9.0);
    EXPECT_EQ(parseLayout("0 0\n90 0\n0 90\n", "a.data", {.width = 20.0}).layout.width, 20.0);
    EXPECT_EQ(parseLayout("width: 9\n0 0\n90 0\n0 90\n", "a.data", {.width = 20.0}).layout.width, 9.0);
}

TEST(Import, TheLayoutSurvivesSavingWhateverItsName) {
    const Layout layout =
        parseLayout(
            "<gpx><rte><name>A #1\nwidth: 3</name><rtept lat='60' lon='7'/><rtept lat='60.01' lon='7'/></rte></gpx>",
            "odd\nname.gpx")
            .layout;
    EXPECT_EQ(layout.name, "A #1 width: 3");
    EXPECT_EQ(layout.location, (Location{60.0, 7.0}));
    const Layout again = parseData(formatData(layout)).layout;
    EXPECT_EQ(again.name, layout.name);
    EXPECT_EQ(again.corners, layout.corners);
}

} // namespace
} // namespace camber::test
