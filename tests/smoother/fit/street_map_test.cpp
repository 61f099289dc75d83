#include "smoother/fit/import_layout.hpp"
#include "tests/smoother/fit/recordings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <algorithm>

namespace camber::test {
namespace {

/// Metres east and north, on the equator.
std::string mapWay(std::string_view properties, const std::vector<glm::dvec2>& points) {
    std::vector<std::string> positions(points.size());
    std::ranges::transform(points, positions.begin(), [](const glm::dvec2& point) {
        return fmt::format("[{}, {}]", 30.0 + point.x / 111'319.5, point.y / 110'574.3);
    });
    return fmt::format(R"({{"type": "Feature", "properties": {{{}}}, "geometry": {{"type": "LineString", )"
                       R"("coordinates": [{}]}}}})",
                       properties, fmt::join(positions, ", "));
}

ImportedLayout importWays(const std::vector<std::string>& ways) {
    return parseLayout(fmt::format(R"({{"type": "FeatureCollection", "features": [{}]}})", fmt::join(ways, ", ")),
                       "harbour.geojson");
}

// A lap of 1,766 m that goes east along its southern straight, and a pit lane south of that.
const std::vector<glm::dvec2> kSouthHalf = {{-50, 100}, {0, 0}, {50, 0}, {550, 0}, {600, 0}, {650, 100}};
const std::vector<glm::dvec2> kNorthHalf = {{650, 100}, {600, 260}, {0, 260}, {-50, 100}};
const std::vector<glm::dvec2> kLaneSouth = {{50, 0}, {150, -25}, {450, -25}, {550, 0}};

std::vector<glm::dvec2> drawnBackward(const std::vector<glm::dvec2>& points) {
    return {points.rbegin(), points.rend()};
}

void expectPitLaneEastwardOnTheRight(const ImportedLayout& imported) {
    ASSERT_EQ(imported.layout.branches.size(), 1U);
    const std::vector<Corner>& corners = imported.layout.branches[0].corners;
    EXPECT_NEAR(corners.back().position.x - corners.front().position.x, 500.0, 1.0);
    EXPECT_EQ(bareRoadOf(imported.layout).branches.at(0).joins[0].side, kRightSide);
}

TEST(StreetMap, ThePitLaneIsABranchAndNeverPartOfTheLap) {
    const Layout control = importCase("osm-control.geojson").layout;
    for (const char* const name :
         {"osm-control.geojson", "osm-pit-straight.geojson", "osm-relation-name-on-pit-lane.geojson"}) {
        const ImportedLayout imported = importCase(name);
        const Track track = bareRoadOf(imported.layout);
        EXPECT_EQ(imported.layout.corners, control.corners) << name;
        EXPECT_NEAR(track.length(), 1830.0, 3.0) << name;
        ASSERT_EQ(track.branches.size(), 1U) << name;
        EXPECT_EQ(track.branches[0].kind, BranchKind::Pit);
        EXPECT_GT(imported.layout.start.value(), track.branches[0].from) << name;
    }
}

TEST(StreetMap, TheLapIsNamedForItsCircuitOrElseItsFile) {
    EXPECT_EQ(importCase("osm-relation-name-on-pit-lane.geojson").layout.name, "Example Circuit");
    EXPECT_EQ(importCase("osm-control.geojson").layout.name, "osm-control");
    EXPECT_EQ(
        importWays({mapWay(R"("name": "Ring")", kSouthHalf), mapWay(R"("name": "Ring")", kNorthHalf)}).layout.name,
        "Ring");
}

TEST(StreetMap, WaysMayMeetAtAnyNode) {
    const Track track = bareRoadOf(importCase("osm-way-joins-mid-way.geojson").layout);
    EXPECT_TRUE(track.closed);
    EXPECT_NEAR(track.length(), 1830.0, 3.0);
}

TEST(StreetMap, ThePitKeyLeavesThePitLaneOutAndScalingTakesItAlong) {
    EXPECT_TRUE(importCase("osm-control.geojson", {.settings = {{"pit", "none"}}}).layout.branches.empty());
    const double whole = bareRoadOf(importCase("osm-control.geojson").layout).branches.at(0).way->length();
    const Track doubled = bareRoadOf(importCase("osm-control.geojson", {.length = 3660.0}).layout);
    EXPECT_NEAR(doubled.branches.at(0).way->length() / whole, 2.0, 0.2);
}

TEST(StreetMap, AnEscapeRoadIsPassedAndAnUnmarkedEntryFollowed) {
    expectPitLaneEastwardOnTheRight(importWays(
        {mapWay("", {{600, 0}, {1200, 0}}), mapWay("", kSouthHalf), mapWay("", kNorthHalf),
         mapWay(R"("name": "Boxengasse")", {{150, -25}, {450, -25}}), mapWay("", {{50, 0}, {100, -20}, {150, -25}}),
         mapWay(R"("name": "Pit exit")", {{450, -25}, {550, 0}})}));
}

TEST(StreetMap, ATagCountsBeforeAName) {
    expectPitLaneEastwardOnTheRight(importWays(
        {mapWay(R"("name": "Old pit lane")", {{600, 260}, {500, 290}, {100, 290}, {0, 260}}), mapWay("", kSouthHalf),
         mapWay("", kNorthHalf), mapWay(R"("role": "pit_lane", "name": "Circuit Road")", kLaneSouth)}));
}

TEST(StreetMap, ThePitLaneSaysWhichWayALapGoesOnlyIfItsPiecesDisagree) {
    constexpr std::string_view kTag = R"("service": "pit_lane")";
    expectPitLaneEastwardOnTheRight(
        importWays({mapWay("", drawnBackward(kNorthHalf)), mapWay("", kSouthHalf), mapWay(kTag, kLaneSouth)}));
    expectPitLaneEastwardOnTheRight(
        importWays({mapWay("", kNorthHalf), mapWay("", kSouthHalf), mapWay(kTag, drawnBackward(kLaneSouth))}));
}

TEST(StreetMap, APitLaneThatCannotBeJoinedIsAWarning) {
    const ImportedLayout imported = importWays({mapWay("", kSouthHalf), mapWay("", kNorthHalf),
                                                mapWay(R"("role": "pit_lane")", {{50, 0}, {300, -1.5}, {550, 0}})});
    EXPECT_TRUE(imported.layout.branches.empty());
    EXPECT_EQ(imported.warnings.back().code, "pit-lane-left-out");
}

} // namespace
} // namespace camber::test
