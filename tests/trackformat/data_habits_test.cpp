// Files as people type them and as spreadsheets save them.
#include "tests/support/layouts.hpp"
#include "trackformat/data_file.hpp"

#include <gmock/gmock.h>

#include <clocale>

namespace camber::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view kCleanText = "width: 10.5\n0 0 0\n1220.5 1 0 14\n300 6 -90.25\n";

void expectCleanRoad(const std::string& text) {
    SCOPED_TRACE(text);
    const Layout clean = layoutFrom(kCleanText);
    LoadedLayout loaded;
    ASSERT_NO_THROW(loaded = parseData(text)) << errorOf([&] { (void)parseData(text); }).what();
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    EXPECT_EQ(loaded.layout.width, clean.width);
    ASSERT_EQ(loaded.layout.corners.size(), clean.corners.size());
    for (std::size_t index = 0; index < clean.corners.size(); ++index) {
        EXPECT_EQ(loaded.layout.corners[index].position, clean.corners[index].position);
        EXPECT_EQ(loaded.layout.corners[index].width, clean.corners[index].width);
    }
}

std::string utf16(std::string_view ascii, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char c : ascii) {
        bytes += {bigEndian ? '\0' : c, bigEndian ? c : '\0'};
    }
    return bytes;
}

TEST(DataHabits, AnySeparatorGivesTheCleanRoad) {
    expectCleanRoad("width: 10.5\n0\t0\t0\n1220.5\t1\t0\t14\n300\t6\t-90.25");
    expectCleanRoad("width: 10.5\n0\t\t0\t\t0\n1220.5\t1\t\t0\t\t14\n  300\t\t6\t\t-90.25\t\n");
    expectCleanRoad("width: 10.5\n0,0,0\n1220.5,1,0,14\n300,6,-90.25\n");
    expectCleanRoad("width: 10.5\n0, 0, 0\n1220.5 , 1 ,0, 14\n300,6, -90.25\n");
    expectCleanRoad("width: 10.5\n0;0;0\n1220.5; 1; 0; 14\n300;6;-90.25;\n");
    expectCleanRoad("```\nwidth: 10.5\n0 0 0\n\t1220.5 1 0 14\n\t300 6 -90.25\n```");
    expectCleanRoad("width: 10.5\n0,0,0\n1220.5,1,0 14\n300,6,-90.25\n");
}

TEST(DataHabits, DecimalCommasAndThousandsAreReadWhereUnambiguous) {
    expectCleanRoad("width: 10,5\n0 0 0\n1220,5 1 0 14\n300 6 -90,25\n");
    expectCleanRoad("width: 10,5\n0;0;0\n1220,500;1,000;0;14\n300;6;-90,250\n");
    expectCleanRoad("width: 10,5\n0, 0, 0\n1220,5, 1, 0, 14\n300, 6, -90,25\n");
    expectCleanRoad("width: 10,5\n0\t0\t0\n1.220,5\t1\t0\t14\n300\t6\t-90,25\n");
    expectCleanRoad("width: 10,5\n0;0;0\n1\u202F220,5;1;0;14\n300;6;-90,25\n");
    expectCleanRoad("\"width: 10,5\",,,\n0,0,0,\n\"1220,5\",1,0,14\n300,6,\"-90,25\",\n");
    expectCleanRoad("width: 10.5\n0,0,0\n\"1,220.5\",1,0,14\n300,6,-90.25\n");
}

TEST(DataHabits, EncodingsAndLineEndsChangeNothing) {
    expectCleanRoad("\xEF\xBB\xBF" + std::string(kCleanText));
    expectCleanRoad(utf16(kCleanText, false));
    expectCleanRoad(utf16(kCleanText, true));
    expectCleanRoad("width: 10.5\r\n\r\n3\r\n0 0 0\r\n1220.5 1 0 14\r\n300 6 -90.25\r\n\x1A");
    expectCleanRoad("width: 10.5\r0 0 0\r1220.5 1 0 14\r300 6 -90.25");
    expectCleanRoad("width:\u00A010.5\n0\u00A00\u00A00\n1220.5 1 0 14\n300 6 \u221290.25\n");
}

TEST(DataHabits, BracketsLabelsAndUnitsAreLookedPast) {
    expectCleanRoad("width: 10.5\n(0, 0, 0)\n(1220.5, 1, 0, 14)\n(300, 6, -90.25)\n");
    expectCleanRoad("width: 10.5\n[\n [0,0,0],\n [1220.5,1,0,14],\n [300,6,-90.25]\n]\n");
    expectCleanRoad("width: 10.5\n1: 0 0 0\n2: 1220.5 1 0 14\n3) 300 6 -90.25\n");
    expectCleanRoad("width: 10.5\nStart: 0 0 0\nTurn 1: 1220.5 1 0 14\nHairpin: 300 6 -90.25\n");
    expectCleanRoad("WIDTH : 10.5M\n0m 0m 0m\n+1.2205E3 1. .0 14 m 0°\n300 6 -90.25\n");
}

TEST(DataHabits, TitlesAndColumnNamesAreUnderstood) {
    expectCleanRoad("My 2nd track, 2026\n\nwidth = 10.5\nX Y Z Width\n0 0 0\n1220.5 1 0 14\n300 6 -90.25\n");
    expectCleanRoad(
        "sep=;\nwidth:;10,5;;\n3;;;\n;;;\nx (m);y (m);z (m);width (m)\n0;0;0;\n1220,5;1;0;14\n300;6;-90,25;");
    expectCleanRoad("width,10.5\nNo.,East,North,Height,Width\n1,0,0,0\n2,1220.5,0,1,14\n3,300,90.25,6\n");
    expectCleanRoad("width: 10.5\nname,z,x,y,width\nA,0,0,0,\nB,0,1220.5,1,14\nC,-90.25,300,6,\n");
    expectCleanRoad(
        "\"# a, b\",,\n\"width: 10.5\"\n,\"x\",\"y\",\"z\"\n,\"0\",\"0\",\"0\"\n,1220.5,1,0,14\n,300,6,-90.25");
    expectCleanRoad("width: 10.5\nup: Z\n0 0 0\n1220.5 0 1 14\n300 90.25 6\n");
}

TEST(DataHabits, AnEmptyWidthCellDoesNotShiftTheBank) {
    for (const char* row : {"0,0,0,,10", "0;0;0;;10", "0\t0\t0\t\t10", "x y z bank\n0 0 0 10", "0 0 0 Bank = 10"}) {
        const Corner corner = layoutFrom(row).corners.at(0);
        EXPECT_EQ(corner.width, std::nullopt) << row;
        EXPECT_EQ(corner.bank, 10.0) << row;
    }
}

TEST(DataHabits, AttributesAreReadHoweverTheyAreSpaced) {
    for (const char* row :
         {"0 0 0 radius=2.5 surface=dirt gap", "0,0,0,,,RADIUS=2.5m,Surface=Dirt,GAP",
          "0 0 0 radius = 2,5 surface: dirt gap=yes", "x,y,z,radius,surface,gap\n0,0,0,2.5,dirt,yes"}) {
        const Corner corner = layoutFrom(row).corners.at(0);
        EXPECT_EQ(corner.radius, 2.5) << row;
        EXPECT_EQ(corner.surface, Surface::Dirt) << row;
        EXPECT_TRUE(corner.gap) << row;
    }
}

TEST(DataHabits, TheLocaleChangesNothing) {
    const std::string before = formatData(layoutFrom(kCleanText));
    struct CommaDecimals : std::numpunct<char> {
        [[nodiscard]] char do_decimal_point() const override { return ','; }
    };
    const std::locale previous = std::locale::global(std::locale(std::locale::classic(), new CommaDecimals));
    const std::string after = formatData(layoutFrom(kCleanText));
    std::locale::global(previous);
    EXPECT_EQ(after, before);
    EXPECT_THAT(after, HasSubstr("1220.5"));
}

struct Refusal {
    const char* text;
    int line;
    const char* cause;
};

TEST(DataHabits, WhatIsAmbiguousOrWrongIsNamedWithItsLine) {
    const std::vector<Refusal> refusals = {
        {"0 0 0\n100 0\n", 2, "two numbers"},
        {"1 0 0\n2 100 0\n3 100 60\n", 1, "counts 1, 2, 3"},
        {"0 0 0 0\n1 100 0 0\n2 100 0 -60\n", 1, "counts 1, 2, 3"},
        {"0 0 0\n100 0 2\n100 60 5\n", 1, "up: z"},
        {"4\n0 0\n100 0\n100 60\n", 1, "4 corners but 3"},
        {"0 0 0\n1,200 0 50\n", 2, "ambiguous"},
        {"0,0,0\n1,5 2,5 3\n", 2, "ambiguous"},
        {"0;0;0\n1 200;0;50\n", 2, "two numbers"},
        {"0,5,0,5,0,5\n", 1, "too many numbers"},
        {"0 0 0\n1O0 0 0\n", 2, "'1O0' is not a number"},
        {"O 0 0\n100 0 0\n", 1, "'O' is not a number"},
        {"0 0 0\n100 0 12ft\n", 2, "'12ft' is not a number"},
        {"nan nan\n", 1, "not a finite number"},
        {"0 0 1e999\n", 1, "not a finite number"},
        {"0,0,0\n100,,0\n", 2, "empty"},
        {"0,0,0,9\n,5,0,9\n", 2, "empty"},
        {"0\t0\t0\t9\n\t5\t0\t9\n", 2, "empty"},
        {"x,y,z,width\n,5,0,9\n", 2, "empty"},
        {",x,y,z\n0,5,0,9\n", 2, "counts 1, 2, 3"},
        {"0,0,0\n#REF!,5,0\n", 2, "spreadsheet error"},
        {"0;0;0\n5;0;(90)\n", 2, "brackets"},
        {"0 0\n100\n", 2, "cut short"},
        {"0 0 0 0.5\n", 1, "1 to 1,000 m"},
        {"width: 1001\n", 1, "1 to 1,000 m"},
        {"level: 11\n", 1, "0 to 10"},
        {"closed: maybe\n", 1, "neither yes nor no"},
        {"width: 8\nwidth: 9\n", 2, "twice"},
        {"0 0 0 surface=drit\n", 1, "nearest is 'dirt'"},
        {"0 0 0 radius=-4\n", 1, "negative"},
        {"lat,lon\n50.4,5.9\n", 1, ".csv"},
        {"1000001\n", 1, "1,000,000 corners"},
    };
    for (const Refusal& refusal : refusals) {
        const Error error = errorOf([&refusal] { (void)parseData(refusal.text, "a.data"); });
        EXPECT_THAT(error.what(), HasSubstr(refusal.cause)) << refusal.text;
        EXPECT_EQ(error.place().line, refusal.line) << refusal.text;
        EXPECT_EQ(error.place().file, "a.data");
    }
}

} // namespace
} // namespace camber::test
