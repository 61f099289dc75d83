#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/trackformat/data_texts.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

using ::testing::HasSubstr;

TEST(DataGround, TheFixtureOfVersionTwoOpensWholeAndSavesAsItWas) {
    const std::filesystem::path path = sourcePath("tests/fixtures/hillside-v2.data");
    const LoadedLayout loaded = readData(path);
    const Layout& layout = loaded.layout;
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(groundKindOf(layout), GroundKind::Land);
    EXPECT_EQ(layout.location, (Location{46.5286, 10.4531}));
    EXPECT_EQ(layout.hills, 35.0);
    EXPECT_EQ(layout.seed, 7U);
    EXPECT_EQ(layout.corners[0].bridge, std::nullopt);
    EXPECT_EQ(layout.corners[1].bridge, false);
    EXPECT_EQ(layout.corners[2].bridge, true);
    EXPECT_EQ(layout.corners[3].tunnel, true);
    EXPECT_EQ(layout.groundPoints, (std::vector<GroundPoint>{{{200, 40, -120}, 80, "", "# The hill"},
                                                             {{600, -12, 50}, 150, "# The hollow\n", ""}}));
    EXPECT_EQ(formatData(layout), readFile(path));
}

TEST(DataGround, TheKindsOfGround) {
    const auto kindOf = [](const std::string& header) {
        return groundKindOf(layoutFrom(header + "\n" + kThreeCorners));
    };
    EXPECT_EQ(kindOf(""), GroundKind::Sky);
    EXPECT_EQ(kindOf("ground: Sky"), GroundKind::Sky);
    EXPECT_EQ(kindOf("Ground = LAND"), GroundKind::Land);
    EXPECT_EQ(kindOf("ground;flat;;"), GroundKind::Flat);
    EXPECT_EQ(kindOf("ground: maps/N43E007.hgt.zip"), GroundKind::File);
    EXPECT_EQ(kindOf("ground: hill.png; width=2000 low=0 high=300"), GroundKind::File);
}

TEST(DataGround, AnOldFilesOwnNotesStayWarningsAndAreKept) {
    for (const std::string note :
         {"ground: muddy in spring", "ground: grass.png", "location: my garden", "location: 12 High Street",
          "location: 95 7", "hills: a few", "seed: rye", "seed: -1", "camber: 2.5", "camber: 3 degrees"}) {
        const LoadedLayout loaded = parseData(fmt::format("{}\n{}", note, kThreeCorners));
        Layout plain = loaded.layout;
        plain.headerLines.clear();
        EXPECT_EQ(plain, layoutFrom(kThreeCorners)) << note;
        ASSERT_EQ(loaded.warnings.size(), 1U) << note;
        EXPECT_EQ(loaded.warnings[0].place.line, 1);
        EXPECT_THAT(formatData(loaded.layout), HasSubstr(note + "\n"));
    }
    const LoadedLayout loaded = parseData("0 0 0 bridge=wooden\n");
    EXPECT_EQ(loaded.layout.corners[0].bridge, std::nullopt);
    EXPECT_EQ(loaded.warnings.size(), 1U);
    EXPECT_THAT(formatData(loaded.layout), HasSubstr("bridge=wooden"));
}

TEST(DataGround, ALocationAsMapsAndPeopleWriteIt) {
    for (const std::string typed :
         {"-33.45 149.55", "-33.45, 149.55", "-33.45,149.55", "(-33.45, 149.55)", "-33,45 149,55", "-33,45; 149,55",
          "-33,45, 149,55", "-33.45°\t149.55°", "33.45 S 149.55 E", "33.45° S, 149.55° E", "S33.45 E149.55",
          "149.55E 33.45S", "33°27'00\"S 149°33'00\"E", "33° 27′ S, 149° 33′ E", "−33.45, 149.55"}) {
        const std::optional<Location> location =
            layoutFrom(fmt::format("location: {}\n{}", typed, kThreeCorners)).location;
        ASSERT_TRUE(location) << typed;
        EXPECT_NEAR(location->latitude, -33.45, 1e-12) << typed;
        EXPECT_NEAR(location->longitude, 149.55, 1e-12) << typed;
    }
    for (const std::string ambiguous : {"43,7,4", "43.7", "43 44 7 25", "43.7 N 7.4 N", "1-2 3", "nan 3"}) {
        EXPECT_EQ(layoutFrom(fmt::format("location: {}\n{}", ambiguous, kThreeCorners)).location, std::nullopt)
            << ambiguous;
    }
    const Layout tiny = {.location = Location{1e-7, -0.1 - 0.2}};
    EXPECT_EQ(layoutFrom(formatData(tiny)).location, tiny.location);
}

TEST(DataGround, TheVersionIsWrittenOnlyWithASectionAndANewerOneIsRefused) {
    Layout layout = layoutFrom("camber: 1\nground: land\n0 0 0 tunnel\n");
    EXPECT_THAT(formatData(layout), ::testing::Not(HasSubstr("camber")));
    layout.groundPoints.emplace_back();
    EXPECT_THAT(formatData(layout), ::testing::StartsWith("camber: 2\n"));
    EXPECT_THAT(refusalOfData("camber: 3\n[what comes next]\n"), HasSubstr("version 3"));
}

TEST(DataGround, PointsFollowTheUpAxisOrTheirColumnsNames) {
    for (const std::string& text :
         {kThreeCorners + "[ground]\n200 40 -120 radius=80", kThreeCorners + "\"[Ground]\";;\n200;40;-120;80",
          kThreeCorners + "[ground]\nradius north east height\n80 120 200 40",
          std::string("0 0\n90 0\n90 70\n[ground]\n200 40 -120 80"),
          std::string("east north height\n0 0 0\n[ground]\n200 120 40 radius=80"),
          std::string("0 0 0\n[ground]\n200 120 40 radius=80\nup: z")}) {
        const Layout layout = layoutFrom(text);
        EXPECT_EQ(layout.groundPoints, (std::vector<GroundPoint>{{{200, 40, -120}, 80}})) << text;
        EXPECT_EQ(layoutFrom(formatData(layout)), layout) << text;
    }
}

TEST(DataGround, CommentsRoundAnEmptySectionSurvive) {
    const Layout layout = layoutFrom(kThreeCorners + "# above\n[ground] # beside\n# below\n");
    EXPECT_EQ(layout.closingComments, "# above\n# beside\n# below\n");
    const Layout noted = layoutFrom(kThreeCorners + "[ground]\nPeak 1: 1 2 3 rocky # steep\n");
    EXPECT_EQ(noted.groundPoints[0], (GroundPoint{{1, 2, 3}, 100, "# Peak 1\n", "# rocky # steep"}));
}

TEST(DataGround, AKeyWithNoValueIsUnsetAndKeepsItsComments) {
    const LoadedLayout loaded = parseData("up: y\ncamber: 1 # old\nhills: # to do\n" + kThreeCorners);
    EXPECT_TRUE(loaded.warnings.empty());
    EXPECT_EQ(loaded.layout.hills, std::nullopt);
    EXPECT_EQ(layoutFrom(formatData(loaded.layout)), loaded.layout);
}

TEST(DataGround, BadPointsAreRefused) {
    EXPECT_THAT(refusalOfData(kThreeCorners + "[ground]\n1 2"), HasSubstr("three numbers"));
    EXPECT_THAT(refusalOfData(kThreeCorners + "[ground]\n1 2 3 radius=0"), HasSubstr("1 to 20,000 m"));
    EXPECT_THAT(refusalOfData(kThreeCorners + "[ground]\n1 2 3 surface=ice"), HasSubstr("has no surface"));
    EXPECT_THAT(refusalOfData("[ground]\n1 2 3\n" + kThreeCorners), HasSubstr("move it below"));
    std::string many = kThreeCorners + "[ground]\n";
    for (int point = 0; point < 10'000; ++point) {
        many += "1 2 3\n";
    }
    EXPECT_EQ(layoutFrom(many).groundPoints.size(), 10'000U);
    EXPECT_THAT(refusalOfData(many + "1 2 3"), HasSubstr("limit of 10,000"));
}

TEST(DataGround, SettingsCountAsIfTheyWereTyped) {
    const std::vector<Setting> settings = {{"Up", "z"}, {"ground", "flat"}, {"hills", ""}};
    EXPECT_EQ(parseData("ground: land\nhills: 5\n1 2 3", "", settings).layout,
              layoutFrom("up: z\nground: flat\n1 2 3"));
    Layout layout;
    EXPECT_THAT(errorOf([&] { applySetting(layout, {"hils", "3"}); }).what(), HasSubstr("did you mean 'hills'"));
}

} // namespace
} // namespace camber::test
