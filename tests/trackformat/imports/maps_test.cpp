#include "tests/trackformat/imports/matchers.hpp"
#include "trackformat/archives.hpp"

namespace camber::test {
namespace {

// A thousandth of a degree at latitude 60, from the WGS84 ellipsoid's two radii there.
constexpr double kEastMetres = 55.80;
constexpr double kNorthMetres = 111.41;

TEST(Gpx, TracksAndRoutesArePathsAndWaypointsAreNot) {
    const SourceFile file = parseGpx(R"(
        <?xml version="1.0"?><gpx version="1.1" xmlns="http://www.topografix.com/GPX/1/1">
        <metadata><name>Trip</name><author><name>Club</name></author></metadata>
        <wpt lat="1" lon="1"><name>Cafe</name></wpt>
        <rte><name>Plan</name><rtept lon="7" lat="60"><extensions><g:RoutePointExtension><g:rpt lat="60.001" lon="7"/>
        </g:RoutePointExtension></extensions></rtept><rtept lat="60.001" lon="7.001"/></rte>
        <trk><name>Run &amp; back</name>
        <trkseg><trkpt lat="60" lon="7"><ele>10</ele><name>First</name></trkpt><trkpt lat="60" lon="7.001"/></trkseg>
        <trkseg><trkpt lat="60.001" lon="7.001"><ele> 14 </ele></trkpt></trkseg></trk></gpx>)");
    EXPECT_EQ(file.name, "Trip");
    ASSERT_EQ(file.paths.size(), 3U) << "the two share their ends, so they are also offered joined";
    EXPECT_TRUE(liesAt(file.paths[0].points[1], {0.0, 0.0, -kNorthMetres}, 0.02));
    const SourcePath& track = file.paths[1];
    EXPECT_EQ(track.name, "Run & back");
    ASSERT_EQ(track.points.size(), 3U);
    EXPECT_TRUE(liesAt(track.points[1], {kEastMetres, 12.0, 0.0}, 0.02));
    EXPECT_EQ(track.points[2].line, 9);
}

TEST(Gpx, APathMayCrossTheDateLine) {
    const SourceFile file =
        parseGpx(R"(<gpx><rte><rtept lat="-60" lon="179.9995"/><rtept lat="-60.001" lon="-179.9995"/></rte></gpx>)");
    EXPECT_TRUE(liesAt(file.paths[0].points[1], {kEastMetres, 0.0, kNorthMetres}, 0.02));
}

TEST(Gpx, TimesAndAccuracyAreKept) {
    const std::vector<SourcePoint> points = parseGpx(R"(<gpx><trk><trkseg>
        <trkpt lat="60" lon="7"><time>2026-02-28T23:59:59.5Z</time><hdop>2</hdop></trkpt>
        <trkpt lat="60" lon="7.001"><time>2026-03-01T00:00:01Z</time><hdop>2</hdop>
        <extensions><accuracy>4.5</accuracy></extensions></trkpt></trkseg></trk></gpx>)")
                                                .paths[0]
                                                .points;
    EXPECT_EQ(points[1].time.value() - points[0].time.value(), 1.5);
    EXPECT_EQ(points[0].accuracy, 6.0);
    EXPECT_EQ(points[1].accuracy, 4.5);
}

TEST(Gpx, TwoLayoutsThatShareAStartAreNotOneDrive) {
    const auto lapTo = [](const std::string& latitude) {
        return "<trk><trkseg><trkpt lat='60' lon='7'/><trkpt lat='60' lon='7.01'/><trkpt lat='" + latitude +
               "' lon='7'/><trkpt lat='60.0002' lon='7'/><trkpt lat='60.0001' lon='7'/></trkseg></trk>";
    };
    for (const SourcePath& path : parseGpx("<gpx>" + lapTo("60.01") + lapTo("60.02") + "</gpx>").paths) {
        EXPECT_THAT(path.name, testing::Not(testing::HasSubstr("tracks joined")));
    }
}

TEST(Kml, AHeightOfZeroCountsOnlyIfTheLineIsNotClamped) {
    const auto middleHeight = [](const std::string& mode) {
        return parseKml(
                   "<kml><Placemark><LookAt><altitudeMode>absolute</altitudeMode></LookAt><LineString><coordinates>"
                   "7,60,8 7,60.001,0 7,60.002,10</coordinates>" +
                   mode + "</LineString></Placemark></kml>")
            .paths[0]
            .points[1]
            .position.y;
    };
    EXPECT_EQ(middleHeight(""), 9.0);
    EXPECT_EQ(middleHeight("<altitudeMode>absolute</altitudeMode>"), 0.0);
}

TEST(Kml, AKmzGivesTheDocumentAtItsTop) {
    const SourceFile file = parseKmz(
        formatZip({{"files/icon.kml", "<kml/>"},
                   {"Lap.KML", "<kml><LineString><coordinates>7,60 7.001,60</coordinates></LineString></kml>"}}));
    EXPECT_TRUE(liesAt(file.paths.at(0).points.at(1), {kEastMetres, 0.0, 0.0}, 0.02));
    EXPECT_THROW(std::ignore = parseKmz(formatZip({{"icon.png", "x"}})), Error);
}

TEST(Kml, AKmzWhoseDocumentIsALinkGivesTheFileBesideIt) {
    const SourceFile file = parseKmz(formatZip(
        {{"doc.kml", "<kml><NetworkLink><Link><href>layers/lap.kml</href></Link></NetworkLink></kml>"},
         {"layers/lap.kml", "<kml><LineString><coordinates>7,60 7.001,60</coordinates></LineString></kml>"}}));
    EXPECT_TRUE(liesAt(file.paths.at(0).points.at(1), {kEastMetres, 0.0, 0.0}, 0.02));
}

TEST(Kml, LinesRingsAndRecordedTracksAreRead) {
    const SourceFile file = parseKml(R"(<kml><Document><name>Plans</name><Folder><name>Mine</name>
        <Placemark><Point><coordinates>1,1</coordinates></Point></Placemark>
        <Placemark id="a"><LineString><coordinates>7,60,3
            7.001, 60.001, 4</coordinates></LineString><name><![CDATA[Hill <1>]]></name></Placemark>
        <Placemark><MultiGeometry><Polygon><outerBoundaryIs><LinearRing>
            <coordinates>8,60 8.001,60 8,60.001 8,60</coordinates></LinearRing></outerBoundaryIs></Polygon></MultiGeometry></Placemark>
        <Placemark><gx:MultiTrack><gx:Track><when>2020</when><gx:coord>9 60 1</gx:coord></gx:Track>
            <gx:Track><gx:coord/><gx:coord>9 60.001 2</gx:coord></gx:Track></gx:MultiTrack></Placemark>
        </Folder></Document></kml>)");
    EXPECT_EQ(file.name, "Plans");
    ASSERT_EQ(file.paths.size(), 3U);
    EXPECT_EQ(file.paths[0].name, "Hill <1>");
    EXPECT_TRUE(liesAt(file.paths[0].points[1], {kEastMetres, 4.0, -kNorthMetres}, 0.02));
    EXPECT_EQ(file.paths[1].closed, true);
    EXPECT_EQ(file.paths[1].points.size(), 4U);
    EXPECT_TRUE(liesAt(file.paths[2].points[1], {0.0, 2.0, -kNorthMetres}, 0.02));
}

TEST(GeoJson, MembersMayComeInAnyOrder) {
    const SourceFile file = parseGeoJson(R"({"features": [
        {"geometry": {"coordinates": [1, 2], "type": "Point"}, "type": "Feature"},
        {"geometry": {"coordinates": [[1, 2], [3, 4]], "type": "MultiPoint"}, "type": "Feature"},
        {"geometry": null, "properties": {"coordinates": [[1, 2], [3, 4]]}, "type": "Feature"},
        {"geometry": {"coordinates": [[7, 60, 1], [7.001, 60.001, 2, 99]], "type": "LineString"}, "id": 12,
         "bbox": [7, 60, 8, 61], "properties": {"name": "Hill", "type": "Point"}, "type": "Feature"},
        {"type": "Feature", "geometry": {"type": "GeometryCollection", "geometries": [
            {"type": "MultiPolygon", "coordinates": [[[[8, 60], [8.001, 60], [8, 60.001], [8, 60]]]]}]}}],
        "type": "FeatureCollection"})");
    ASSERT_EQ(file.paths.size(), 2U);
    EXPECT_EQ(file.paths[0].name, "Hill");
    EXPECT_EQ(file.paths[0].id, "12");
    EXPECT_TRUE(liesAt(file.paths[0].points[1], {kEastMetres, 2.0, -kNorthMetres}, 0.02));
    EXPECT_EQ(file.paths[1].closed, true);
}

TEST(GeoJson, AProjectedFileKeepsItsTrueSize) {
    const SourceFile utm =
        parseGeoJson(R"({"crs": {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32632"}},
        "type": "LineString", "coordinates": [[400000, 6600000], [400100, 6600050]]})");
    EXPECT_TRUE(liesAt(utm.paths[0].points[1], {400'100.0, 0.0, -6'600'050.0}));
    const SourceFile web = parseGeoJson(R"({"crs": {"type": "name", "properties": {"name": "EPSG:3857"}},
        "type": "LineString", "coordinates": [[779236.44, 8399737.89], [779347.76, 8399960.53]]})");
    EXPECT_TRUE(liesAt(web.paths[0].points[1], {kEastMetres, 0.0, -kNorthMetres}, 0.03));
}

TEST(GeoJson, PiecesOfOneRoadAreJoinedPastThePitLane) {
    const SourceFile file = parseGeoJson(R"({"type": "FeatureCollection", "features": [
        {"type": "Feature", "properties": {"name": "Pit Lane"}, "geometry": {"type": "LineString", "coordinates": [[7.002, 60], [7.004, 60], [7.002, 60.001]]}},
        {"type": "Feature", "geometry": {"type": "MultiLineString", "coordinates": [
            [[7, 60], [7.002, 60]], [[7, 60], [7, 60.001], [7.002, 60.001]], [[7.002, 60], [7.002, 60.001]]]}}]})");
    const SourcePath& joined = file.paths.back();
    EXPECT_EQ(joined.name, "(3 pieces joined)");
    ASSERT_EQ(joined.points.size(), 5U);
    EXPECT_TRUE(liesAt(joined.points[2], {2.0 * kEastMetres, 0.0, -kNorthMetres}, 0.03));
    EXPECT_TRUE(liesAt(joined.points[4], {0.0, 0.0, 0.0}));
}

} // namespace
} // namespace camber::test
