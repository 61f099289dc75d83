#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/trackformat/imports/matchers.hpp"
#include "trackformat/files.hpp"

#include <algorithm>

namespace camber::test {
namespace {

using testing::HasSubstr;

TEST(Osm, XmlAndJsonGiveTheCircuitWithItsTags) {
    for (const SourceFile& file : {parseOsm(readFile(sourcePath("tests/fuzz/seeds/osm/circuit.osm"))),
                                   parseOverpass(readFile(sourcePath("tests/fuzz/seeds/overpass/circuit.json")))}) {
        EXPECT_THAT(file.notes.at(0), HasSubstr("of the map's 4 ways, took the 3"));
        const SourcePath& lap = file.paths.back();
        EXPECT_EQ(lap.name, "Harbour Ring");
        ASSERT_EQ(lap.points.size(), 8U);
        // The one way that states a direction turns the lap round, so it crosses the bridge eastward.
        const auto bridge =
            std::ranges::find_if(lap.points, [](const SourcePoint& point) { return point.span.bridge; });
        ASSERT_LT(bridge + 1, lap.points.end());
        EXPECT_TRUE(liesAt(bridge[1].position - bridge->position, {111.6, 0.0, 0.0}, 0.1));
        EXPECT_FALSE(bridge[1].span.bridge);
        EXPECT_EQ(std::ranges::max(lap.points, {}, &SourcePoint::width).width, 9.5);
        EXPECT_TRUE(liesAt(lap.startLine.value().position - bridge->position, {0.0, 0.0, 334.2}, 0.1));
    }
}

TEST(Osm, AMapWithNoRacewayGivesItsRoadsAsFarAsItHasTheirNodes) {
    const SourceFile file = parseOsm(R"(<osm><node id="-1" lat="60" lon="7"/><node id="-2" lat="60.001" lon="7"/>
        <way id="1"><nd ref="-1"/><nd ref="-2"/><tag k="barrier" v="fence"/></way>
        <way id="2"><nd ref="5"/><nd ref="-1"/><nd ref="-2"/><tag k="highway" v="track"/><tag k="surface" v="gravel"/>
        <tag k="tunnel" v="no"/><tag k="width" v="20'"/></way></osm>)");
    ASSERT_EQ(file.paths.size(), 1U);
    ASSERT_EQ(file.paths[0].points.size(), 2U);
    EXPECT_EQ(file.paths[0].points[0].span, SourceSpan{.surface = Surface::Dirt});
    EXPECT_NEAR(file.paths[0].points[0].width, 6.096, 1e-9);
}

TEST(Osm, AWayThatIsCutAtAMissingNodeIsAWarning) {
    const SourceFile file = parseOverpass(R"({"elements": [{"type": "way", "id": 9, "nodes": [1, 2, 3]},
        {"type": "node", "id": 1, "lat": 60, "lon": 7}, {"type": "node", "id": 2, "lat": 60.001, "lon": 7},
        {"type": "Node", "id": 3, "lat": 60.002, "lon": 7}]})");
    EXPECT_THAT(describe(file.warnings.at(0)), HasSubstr("way 9 is cut where the map lacks its node 3"));
    // Its one way that lacks a node is not taken.
    EXPECT_TRUE(parseOsm(readFile(sourcePath("tests/fuzz/seeds/osm/circuit.osm"))).warnings.empty());
}

TEST(Osm, WaysWithoutTheirNodesNameTheQueryThatGivesThem) {
    const char* const text = R"({"elements": [{"type": "way", "id": 1, "nodes": [1, 2]}]})";
    EXPECT_THAT(errorOf([&] { std::ignore = parseOverpass(text); }).what(), HasSubstr("out geom"));
}

TEST(Osm, AQueryThatRanOutOfTimeSaysSo) {
    const char* const empty = R"({"elements": [], "remark": "runtime error: Query timed out"})";
    EXPECT_THAT(errorOf([&] { std::ignore = parseOverpass(empty); }).what(), HasSubstr("('Query timed out')"));
    const SourceFile part = parseOsm(R"(<osm><way id="1"><nd lat="60" lon="7"/><nd lat="60.01" lon="7"/></way>
        <remark> runtime error: Query ran out of memory </remark></osm>)");
    EXPECT_THAT(describe(part.warnings.at(0)), HasSubstr("out of memory"));
}

TEST(Osm, GeoJsonKeepsTheSameTags) {
    const SourceFile file = parseGeoJson(R"({"type": "Feature", "properties": {"tags": {"tunnel": "yes", "width": 7.5,
        "oneway": "-1"}}, "geometry": {"type": "LineString", "coordinates": [[7, 60], [7, 60.001]]}})");
    const SourcePoint& last = file.paths[0].points[1];
    EXPECT_TRUE(liesAt(last, {0.0, 0.0, 111.41}, 0.02));
    EXPECT_TRUE(last.span.tunnel);
    EXPECT_EQ(last.width, 7.5);
}

} // namespace
} // namespace camber::test
