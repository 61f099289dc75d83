#include "smoother/fit/import_layout.hpp"
#include "tests/support/layouts.hpp"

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
    EXPECT_THAT(importRefusal("a.kmz", "PK\3\4"), HasSubstr("unpack"));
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
        {"a.gpx", "<gpx><rte><rtept lat='60' lon='7'><ele>1</ele></rtept><rtept lat='60.01' lon='7'/></rte></gpx>"},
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
    EXPECT_THAT(importRefusal("a.geojson", timesOver("[", 100'000)), HasSubstr("nested"));
    EXPECT_THAT(importRefusal("a.geojson", timesOver("{\"a\":", 100'000)), HasSubstr("nested"));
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
