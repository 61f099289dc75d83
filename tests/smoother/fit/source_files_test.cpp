// Whole imports of files as other programs write them, and of Camber's own exports.

#include "smoother/fit/crossings.hpp"
#include "smoother/fit/import_layout.hpp"
#include "smoother/smooth.hpp"
#include "tests/smoother/fit/recordings.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/exports/writers.hpp"
#include "trackformat/files.hpp"
#include "trackformat/row_geometry.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

namespace camber::test {
namespace {

/// Seen from above.
bool runsAnticlockwise(const Track& track) {
    double area = 0.0;
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        area += glm::cross(track.centre(row), track.centre(row + 1)).y;
    }
    return area > 0.0;
}

/// m along the road to where each run of equal spans starts, after the first.
std::vector<std::pair<double, Span>> changesAlong(const Track& track) {
    std::vector<std::pair<double, Span>> changes;
    for (std::size_t span = 1; span < track.spans.size(); ++span) {
        if (track.spans[span] != track.spans[span - 1]) {
            changes.emplace_back(track.distances[span * track.stepsPerSpan()], track.spans[span]);
        }
    }
    return changes;
}

TEST(SourceFiles, EachWayOfRecordingOneLapGivesThatLap) {
    for (const char* const name : {"hemisphere-columns.csv", "hemisphere-suffix.csv", "piped-header.csv",
                                   "one-lap-in-two-tracks.gpx", "battery-died.gpx"}) {
        SCOPED_TRACE(name);
        const ImportedLayout imported = importCase(name);
        const Track track = bareRoadOf(imported.layout);
        EXPECT_TRUE(track.closed);
        EXPECT_NEAR(track.length(), 1129.0, 6.0);
        EXPECT_TRUE(runsAnticlockwise(track));
        EXPECT_EQ(std::ranges::count(imported.warnings, "cut-off", &Warning::code), name[0] == 'b' ? 1 : 0);
    }
}

TEST(SourceFiles, SegmentsThatAreAMapsWaysAreJoinedByTheirEnds) {
    const Layout layout = importCase("gpx-osm-ways-as-segments.gpx").layout;
    EXPECT_NEAR(bareRoadOf(layout).length(), 2598.0, 8.0);
    EXPECT_EQ(layout.name, "Ring");
}

TEST(SourceFiles, ZerosInAClampedLineMakeNoDip) {
    EXPECT_LT(smooth(importCase("kml-clamped-some-zero-heights.kml").layout, {.roadOnly = true}).climb, 0.01);
}

TEST(SourceFiles, ADecorationIsNeverTakenForTheRoad) {
    const Layout road =
        parseLayout("<svg><path d='M100 100C300 20 500 60 520 200S300 380 200 300 20 160 100 100Z'/></svg>", "a.svg")
            .layout;
    for (const char* const name :
         {"svg-css-comment.svg", "svg-visibility-hidden.svg", "svg-nested-viewbox.svg", "svg-bad-unrelated-path.svg"}) {
        EXPECT_EQ(importCase(name).layout.corners, road.corners) << name;
    }
    EXPECT_EQ(importCase("svg-bad-unrelated-path.svg").warnings.at(0).code, "bad-shape");
}

TEST(SourceFiles, TextFilesAreKnownByWhatTheyHold) {
    const std::string nmea = readFile(sourcePath("tests/fuzz/seeds/nmea/oval.nmea"));
    EXPECT_EQ(parseLayout(nmea, "a.txt").layout.corners, parseLayout(nmea, "a.nmea").layout.corners);
    const std::string vbo = readFile(sourcePath("tests/fuzz/seeds/vbo/oval.vbo"));
    EXPECT_EQ(parseLayout(vbo, "a.txt").layout.corners, parseLayout(vbo, "a.vbo").layout.corners);
    EXPECT_NEAR(bareRoadOf(parseLayout("x\ty\n0\t0\n90\t0\n", "a.log").layout).length(), 90.0, 0.01);
    EXPECT_EQ(parseLayout("width: 7\n0 0\n90 0\n0 90\n", "a.data.txt").layout.width, 7.0);
}

TEST(SourceFiles, ALoggersTimingLinesLieWhereItHadThemAtAnyScale) {
    for (const std::optional<double> length : {std::optional<double>(), std::optional(2000.0)}) {
        const Layout layout = importLayout(sourcePath("tests/fuzz/seeds/vbo/oval.vbo"), {.length = length}).layout;
        const double lap = bareRoadOf(layout).length();
        EXPECT_NEAR(std::remainder(layout.start.value(), lap), 0.0, 3.0);
        EXPECT_NEAR(layout.sectors.value().at(0), lap / 2.0, 3.0);
    }
}

TEST(SourceFiles, AMapsBridgeHasACornerAtEachEnd) {
    const Layout layout = importLayout(sourcePath("tests/fuzz/seeds/overpass/circuit.json")).layout;
    EXPECT_EQ(layout.name, "Harbour Ring");
    double bridged = 0.0;
    for (std::size_t k = 0; k < layout.corners.size(); ++k) {
        const Corner& next = layout.corners[(k + 1) % layout.corners.size()];
        bridged += layout.corners[k].bridge == true ? glm::distance(layout.corners[k].position, next.position) : 0.0;
    }
    EXPECT_NEAR(bridged, 111.6, 2.0);
}

TEST(SourceFiles, ABridgeIsTheStretchThatIsRaised) {
    for (const std::size_t over : {0U, 3U}) {
        Layout layout = parseData("-150 -100\n150 100\n260 0\n150 -100\n-150 100\n-260 0\n").layout;
        layout.corners[over].bridge = true;
        const std::vector<Corner> corners = withCrossingsRaised(layout).corners;
        const Corner& top =
            *std::ranges::max_element(corners, {}, [](const Corner& corner) { return corner.position.y; });
        EXPECT_EQ(top.bridge, true) << over;
    }
}

TEST(OwnExports, ACsvComesBackWithItsSurfacesGapsAndClosure) {
    for (const std::string closed : {"yes", "no"}) {
        const Track track =
            bareRoadOf(parseData("closed: " + closed +
                                 "\n0 0 0 surface=dirt\n120 0 0\n200 2 0 gap\n215 1 0\n330 0 -90 surface=ice\n"
                                 "240 0 -200\n0 0 -170 surface=boost\n-90 0 -60\n-15 0 -3\n")
                           .layout);
        const Track again = bareRoadOf(parseLayout(formatCentreLineCsv(track), "a.csv").layout);
        EXPECT_EQ(again.closed, track.closed);
        EXPECT_EQ(again.spans.front(), track.spans.front());
        const std::vector<std::pair<double, Span>> expected = changesAlong(track);
        const std::vector<std::pair<double, Span>> found = changesAlong(again);
        ASSERT_EQ(found.size(), expected.size()) << closed;
        for (std::size_t i = 0; i < found.size(); ++i) {
            EXPECT_NEAR(found[i].first, expected[i].first, 3.0);
            EXPECT_EQ(found[i].second, expected[i].second);
        }
    }
}

TEST(OwnExports, AJumpKeepsItsLipThroughACsv) {
    const Track track =
        bareRoadOf(parseData("closed: no\n0 0 0\n180 0 0\n200 1 0\n220 5 0 gap\n245 2 0\n280 0 0\n450 0 0\n").layout);
    const Track again = bareRoadOf(parseLayout(formatCentreLineCsv(track), "a.csv").layout);
    const auto lipOf = [](const Track& road) {
        return road.centre((std::ranges::find(road.spans, true, &Span::gap) - road.spans.begin()) *
                           road.stepsPerSpan());
    };
    EXPECT_LT(glm::distance(lipOf(again), lipOf(track)), 0.25F);
}

TEST(OwnExports, AnSvgComesBackWithItsWidths) {
    const Track track = smooth(parseData("0 0 0 8\n260 0 0 8\n330 0 -90 16\n60 0 -220 16\n-90 0 -50 8\n").layout).track;
    const Track again = bareRoadOf(parseLayout(formatPlanSvg(track), "a.svg").layout);
    for (std::size_t row = 0; row < again.rowCount(); ++row) {
        const std::size_t same =
            std::ranges::lower_bound(track.distances, again.distances[row]) - track.distances.begin();
        EXPECT_NEAR(widthAt(again, row), widthAt(track, std::min(same, track.stepCount())), 1.5) << row;
    }
}

TEST(OwnExports, ATinyOpenRoadsSvgComesBack) {
    const Track track = smooth(importCase("own-svg-refused.data").layout).track;
    const Layout again = parseLayout(formatPlanSvg(track), "a.svg").layout;
    EXPECT_FALSE(again.closed);
    EXPECT_EQ(again.width, 2.7);
    EXPECT_NEAR(bareRoadOf(again).length(), track.length(), 1.0);
}

} // namespace
} // namespace camber::test
