#include "smoother/fit/import_layout.hpp"
#include "tests/support/layouts.hpp"
#include "trackformat/archives.hpp"
#include "trackformat/imports/source_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::HasSubstr;

std::string importRefusal(const char* file, std::string_view bytes) {
    return describe(errorOf([&] { std::ignore = parseLayout(bytes, file); }));
}

std::string timesOver(std::string_view text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i) {
        result += text;
    }
    return result;
}

TEST(ImportRefusal, AFileWithNoPathSaysWhatItLacks) {
    EXPECT_THAT(importRefusal("a.gpx", "<gpx><wpt lat='1' lon='1'/><trk/></gpx>"),
                HasSubstr("a.gpx: error: the file has no path"));
    EXPECT_THAT(importRefusal("a.kml", "<kml><Placemark/></kml>"), HasSubstr("no path"));
    EXPECT_THAT(importRefusal("a.svg", "<svg><text>Hello</text></svg>"), HasSubstr("no path"));
    EXPECT_THAT(importRefusal("a.geojson", R"({"type": "Point", "coordinates": [1, 2]})"), HasSubstr("no path"));
    EXPECT_THAT(importRefusal("a.csv", "x,y\n"), HasSubstr("no rows of numbers"));
    EXPECT_THAT(importRefusal("a.csv", "x,y\n5,5\n5,5\n"), HasSubstr("smaller than the road's width"));
    EXPECT_THAT(importRefusal("a.gpx", "\n"), HasSubstr("empty"));
}

TEST(ImportRefusal, AWrongExtensionIsNamedAsTheCause) {
    EXPECT_THAT(importRefusal("a.doc", "0 0"), HasSubstr("extension"));
    EXPECT_THAT(importRefusal("a.svgz", "\x1F\x8B"), HasSubstr("unpack"));
    EXPECT_THAT(importRefusal("my laps.FIT", "\16"),
                HasSubstr("gpsbabel -i garmin_fit -f 'my laps.FIT' -o gpx -F 'my laps.gpx'"));
    EXPECT_THAT(importRefusal("a.tcx", "<a/>"), HasSubstr("gpsbabel -i gtrnctr -f a.tcx -o gpx -F a.gpx"));
    EXPECT_THAT(importRefusal("a.vbo", "x,y\n0,0\n"), HasSubstr("no [data] section"));
    EXPECT_THAT(importRefusal("a.nmea", "x,y\n0,0\n"), HasSubstr("RMC or GGA"));
    EXPECT_THAT(importRefusal("a.csv", "PK\3\4"), HasSubstr("ZIP"));
    EXPECT_THAT(importRefusal("a.gpx", "<kml/>"), HasSubstr("'kml', not 'gpx'"));
    EXPECT_THAT(importRefusal("a.kml", "x,y\n0,0\n"), HasSubstr("extension"));
    EXPECT_THAT(importRefusal("a.geojson", "<gpx/>"), HasSubstr("extension"));
    EXPECT_THAT(importRefusal("a.csv", "<svg><path d='M 0 0 L 100 100\nL 0 200 50 50\n30 30 z'/></svg>"),
                HasSubstr("extension"));
    EXPECT_THAT(importRefusal("a.csv", R"({"coordinates": [[7, 60, 0], [7.1, 60, 0]]})"), HasSubstr("extension"));
}

TEST(ImportRefusal, DegreesOutOfRangeAreNamed) {
    EXPECT_THAT(importRefusal("a.gpx", "<gpx><rte>\n<rtept lat='91' lon='0'/></rte></gpx>"),
                HasSubstr("a.gpx:2: error: latitude 91"));
    EXPECT_THAT(importRefusal("a.csv", "lat,lon\n1,1\n136.5,34.8\n"), HasSubstr("a.csv:3: error: latitude 136.5"));
    EXPECT_THAT(importRefusal("a.geojson", R"({"coordinates": [[400, 0], [1, 1]]})"), HasSubstr("longitude 400"));
    EXPECT_THAT(importRefusal("a.kml", "<kml><LineString><coordinates>0,-95 1,1</coordinates></LineString></kml>"),
                HasSubstr("latitude -95"));
    EXPECT_THAT(importRefusal("a.csv", "lat,lon\n50,7\n-50,-173\n"), HasSubstr("200 km"));
}

TEST(ImportRefusal, EveryTruncationIsRefused) {
    const std::vector<std::pair<const char*, std::string_view>> files = {
        {"a.osm", "<osm><way id='1'><nd lat='60' lon='7'/><nd lat='60.01' lon='7'/></way></osm>"},
        {"a.json", R"({"elements": [{"type": "way", "geometry": [{"lat": 60, "lon": 7}, {"lat": 60.01, "lon": 7}]}]})"},
        {"a.kml", "<kml><LineString><coordinates>7,60 7,60.01 7,60.02</coordinates></LineString></kml>"},
        {"a.svg", "<svg><path d='M0 0L100 0'/><g></g></svg>"},
        {"a.geojson", R"({"type": "LineString", "coordinates": [[7, 60], [7, 60.01], [7, 60.02]]})"}};
    for (const auto& [file, bytes] : files) {
        EXPECT_EQ(parseLayout(bytes, file).layout.corners.size(), 2U);
        for (std::size_t size = 1; size < bytes.size(); ++size) {
            EXPECT_THAT(importRefusal(file, bytes.substr(0, size)), HasSubstr("cut off")) << bytes.substr(0, size);
        }
    }
}

TEST(ImportRefusal, ARecordingThatIsCutOffIsRefusedOnlyUntilItHasAPath) {
    const std::string path = "<gpx><rte><rtept lat='60' lon='7'><ele>1</ele></rtept><rtept lat='60.01' lon='7'/>";
    const std::string whole = path + "</rte></gpx>";
    for (std::size_t size = 1; size < whole.size(); ++size) {
        if (size < path.size()) {
            EXPECT_THAT(importRefusal("a.gpx", whole.substr(0, size)), HasSubstr("cut off")) << size;
        } else {
            EXPECT_EQ(parseLayout(whole.substr(0, size), "a.gpx").warnings.at(0).code, "cut-off") << size;
        }
    }
}

TEST(ImportRefusal, WhatGrowsWithoutEndIsStopped) {
    std::string entities = "<!ENTITY e0 ''>";
    std::string uses = "<line id='u0' x2='50'/>";
    for (int i = 1; i < 12; ++i) {
        entities += fmt::format("<!ENTITY e{} '{}'>", i, timesOver(fmt::format("&e{};", i - 1), 10));
        uses += fmt::format("<g id='u{}'>{}</g>", i, timesOver(fmt::format("<use href='#u{}'/>", i - 1), 10));
    }
    EXPECT_THAT(importRefusal("a.gpx", "<!DOCTYPE gpx [" + entities + "]><gpx><name>&e11;</name></gpx>"),
                HasSubstr("entit"));
    EXPECT_THAT(importRefusal("a.gpx", "<!DOCTYPE gpx [" + entities + "<!ATTLIST gpx a CDATA '&e11;'>]><gpx/>"),
                HasSubstr("entit"));
    EXPECT_THAT(importRefusal("a.kml", "<!DOCTYPE kml [<!ENTITY e '" + std::string(50'000, 'x') + "'>]><kml><name>" +
                                           timesOver("&e;", 50'000) + "</name></kml>"),
                HasSubstr("entit"));
    EXPECT_THAT(importRefusal("a.svg", "<svg>" + uses + "</svg>"), HasSubstr("limit"));
    EXPECT_THAT(importRefusal("a.svg", "<svg><g id='a'><use href='#a'/></g></svg>"), HasSubstr("without end"));
    EXPECT_THAT(importRefusal("a.kml", "<kml>" + timesOver("<Folder>", 100'000)), HasSubstr("nested"));
    EXPECT_THAT(importRefusal("a.osm", "<osm>" + timesOver("<way>", 1000)), HasSubstr("nested"));
    EXPECT_THAT(importRefusal("a.json", "{\"elements\":" + timesOver("[", 1000)), HasSubstr("nested"));
    EXPECT_THAT(importRefusal("a.geojson", timesOver("[", 100'000)), HasSubstr("nested"));
    EXPECT_THAT(importRefusal("a.geojson", timesOver("{\"a\":", 100'000)), HasSubstr("nested"));
}

/// A file of `head`, then `item` as often as is wanted, then `tail`.
struct RepeatingFile {
    SourceFile (*parse)(std::string_view);
    std::string_view head;
    std::string_view item;
    std::string_view tail;

    [[nodiscard]] SourceFile read(int items) const {
        return parse(fmt::format("{}{}{}", head, timesOver(item, items), tail));
    }
    [[nodiscard]] std::string refusal(int items) const {
        return errorOf([&] { std::ignore = read(items); }).what();
    }
};

TEST(ImportLimits, EachFormatTakesAHundredThousandPathsAndNoMore) {
    for (const RepeatingFile& file : std::initializer_list<RepeatingFile>{
             {parseSvg, "<svg><style>.a, .b {fill: none}</style><path d='M0 0h5'/>", "<g><path d='M0 9h5'/></g>",
              "</svg>"},
             {parseSvg, "<svg><path d='M0 0h5", "m1 1h5", "'/></svg>"},
             {parseSvg, "<svg><path id='a' d='M0 0h5'/>", "<use href='#a'/>", "</svg>"},
             {parseGpx, "<gpx><rte><rtept lat='1' lon='1'/><rtept lat='1' lon='1.1'/></rte>", "<trk/>", "</gpx>"},
             {parseKml, "<kml><LineString><coordinates>1,1 1,1.1</coordinates></LineString>", "<LineString/>",
              "</kml>"},
             {parseGeoJson, R"({"coordinates": [[[1, 1], [1, 1.1]])", ",[[1, 1]]", "]}"}}) {
        EXPECT_NO_THROW(std::ignore = file.read(99'999)) << file.item;
        EXPECT_THAT(file.refusal(100'000), HasSubstr("100,000 paths")) << file.item;
    }
}

TEST(ImportLimits, EachFormatTakesTwoMillionPointsAndNoMore) {
    // Each head has one point, and more of its format's punctuation than that needs.
    for (const RepeatingFile& file : std::initializer_list<RepeatingFile>{
             {parseCsv, "2026 survey\n\nx,y\n0,0\n", "5,9\n", "\n"},
             {parseSvg, "<svg><path d='M0 0", "h1", "'/></svg>"},
             {parseGpx, "<gpx version='1.1' creator='a'><rte><rtept lat='1' lon='1'/>", "<rtept lat='1' lon='1'/>",
              "</rte></gpx>"},
             {parseKml, "<kml><name>a, b, c</name><LineString><coordinates>1, 1 ,0", " 1,1,0",
              "</coordinates></LineString></kml>"},
             {parseGeoJson, R"({"bbox": [1, 1, 1, 1], "coordinates": [[1, 1])", ",[1,1]", "]}"}}) {
        EXPECT_EQ(file.read(1'999'999).paths.front().points.size(), 2'000'000U) << file.item;
        EXPECT_THAT(file.refusal(2'000'000), HasSubstr("2,000,000 points")) << file.item;
    }
}

TEST(ImportLimits, LogsAndStreetMapsAreRefusedPastTheirLimits) {
    const RepeatingFile rows = {parseVbo, "[column names]\nlat long\n[data]\n", "1 1\n", ""};
    const RepeatingFile fixes = {parseNmea, "", "$GPGLL,1,N,1,E\n", ""};
    const RepeatingFile nodes = {parseOsm, "<osm>", "<node />", "</osm>"};
    const RepeatingFile mentions = {parseOverpass, R"({"elements": [{"type": "way", "nodes": [1)", ",1", "]}]}"};
    for (const RepeatingFile& file : {rows, fixes, nodes, mentions}) {
        EXPECT_THAT(file.refusal(2'002'000), HasSubstr("2,000,000 points")) << file.item;
    }
    EXPECT_THAT((RepeatingFile{parseOsm, "<osm>", "<way/>", "</osm>"}.refusal(100'001)), HasSubstr("100,000 paths"));
}

TEST(ImportLimits, AKmzMayNotUnpackPastItsLimit) {
    const std::string bomb = formatZip({{"doc.kml", std::string(kMaxUnpackedKmlBytes + 1, ' ')}});
    EXPECT_THAT(importRefusal("a.kmz", bomb), HasSubstr("unpacks to over the limit of 128 MiB"));
}

TEST(ImportLimits, EachFormatMayBeNestedTwoHundredDeepAndNoMore) {
    struct Nest {
        const char* file;
        std::string_view whole; ///< Has a place for the openings and one for the closings.
        std::string_view open;
        std::string_view close;
        int ownDepth;
    };
    for (const Nest& nest : std::initializer_list<Nest>{
             {"a.svg", "<svg>{}<path d='M0 0h50'/>{}</svg>", "<g>", "</g>", 2},
             {"a.gpx", "<gpx>{}{}<rte><rtept lat='1' lon='1'/><rtept lat='1' lon='1.01'/></rte></gpx>", "<a>", "</a>",
              1},
             {"a.kml", "<kml>{}<LineString><coordinates>1,1 1,1.01</coordinates></LineString>{}</kml>", "<Folder>",
              "</Folder>", 3},
             {"a.geojson", R"({{"coordinates": {}[1, 1], [1, 1.01]{}}})", "[", "]", 2}}) {
        const auto nested = [&nest](int depth) {
            return fmt::format(fmt::runtime(nest.whole), timesOver(nest.open, depth - nest.ownDepth),
                               timesOver(nest.close, depth - nest.ownDepth));
        };
        EXPECT_EQ(parseLayout(nested(200), nest.file).layout.corners.size(), 2U);
        EXPECT_THAT(importRefusal(nest.file, nested(201)), HasSubstr("limit of 200 deep"));
    }
}

TEST(ImportLimits, ADrawingMayReachItsSizeAndItsCountOfElementsAndNoMore) {
    const RepeatingFile groups = {parseSvg, "<svg><path d='M0 0h50'/>", "<g/>", "</svg>"};
    EXPECT_EQ(groups.read(499'998).paths.size(), 1U);
    EXPECT_THAT(groups.refusal(499'999), HasSubstr("500,000 elements"));

    std::string padded = "<svg><path d='M0 0h50'/></svg>";
    padded.resize(std::size_t{32} << 20U, ' ');
    EXPECT_EQ(parseSvg(padded).paths.size(), 1U);
    EXPECT_THAT(importRefusal("a.svg", padded + ' '), HasSubstr("32 MiB"));
}

TEST(ImportLimits, APathMayReachTheLimitsOfExtentAndWidthAndNoMore) {
    EXPECT_EQ(parseLayout("east,north,width\n0,0,1\n200000,0,1000\n", "a.csv").layout.corners.back().width, 1000.0);
    EXPECT_THAT(importRefusal("a.csv", "east,north\n0,0\n200000.01,0\n"), HasSubstr("200 km"));
    EXPECT_THAT(importRefusal("a.csv", "east,north,width\n0,0,0.99\n5000,0,5\n"), HasSubstr("1 to 1,000 m"));
    EXPECT_THAT(importRefusal("a.csv", "east,north,width\n0,0,5\n5000,0,1000.01\n"), HasSubstr("1 to 1,000 m"));
}

TEST(ImportRefusal, MalformedGeometryIsQuoted) {
    EXPECT_THAT(importRefusal("a.svg", "<svg>\n<path d='M0 0 L5 oops'/></svg>"),
                HasSubstr("a.svg:2: error: cannot read a path's data at 'oops'"));
    EXPECT_THAT(importRefusal("a.svg", "<svg><path d='M0 0h50' transform='spin(3)'/></svg>"), HasSubstr("'spin(3)'"));
    EXPECT_THAT(importRefusal("a.kml", "<kml><LineString><coordinates>7,60 7;61</coordinates></LineString></kml>"),
                HasSubstr("'7;61'"));
    EXPECT_THAT(importRefusal("a.gpx", "<gpx><rte><rtept lat='60,5' lon='7'/></rte></gpx>"), HasSubstr("'60,5'"));
}

} // namespace
} // namespace camber::test
