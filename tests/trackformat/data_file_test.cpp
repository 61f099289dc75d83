#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/limits.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace camber::test {
namespace {

using testing::HasSubstr;

TEST(DataFile, TheStoredFixtureOpensWhole) {
    const LoadedLayout loaded = readData(sourcePath("tests/fixtures/harbour.data"));
    const Layout& layout = loaded.layout;
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    EXPECT_EQ(layout.name, "Harbour #2");
    EXPECT_EQ(layout.width, 11.5);
    EXPECT_EQ(layout.level, 2);
    EXPECT_EQ(layout.picture, "map.png; east=0 north=0 width=500");
    ASSERT_EQ(layout.corners.size(), 7U);
    EXPECT_EQ(layout.corners[2].position, glm::dvec3(300, 6, -90));
    EXPECT_EQ(layout.corners[2].width, 14.0);
    EXPECT_EQ(layout.corners[2].bank, -10.0);
    EXPECT_EQ(layout.corners[3].bank, -4.0);
    EXPECT_EQ(layout.spanFrom(layout.corners[3]), (Span{Surface::Dirt, Walls::Left, false}));
    EXPECT_EQ(layout.spanFrom(layout.corners[4]), (Span{Surface::Asphalt, Walls::Right, true}));
    EXPECT_EQ(layout.corners[6].radius, 25.0);
    EXPECT_EQ(layout.corners[6].comment, "# by the crane");
}

TEST(DataFile, TwoNumbersAreEastAndNorthAndAreSavedAsTyped) {
    const Layout layout = layoutFrom("100 60\n");
    EXPECT_EQ(layout.corners.at(0).position, glm::dvec3(100, 0, -60));
    EXPECT_THAT(formatData(layout), testing::ContainsRegex("up: z\n1\n100 +60 +0\n"));
}

TEST(DataFile, CommentsAndUnknownWordsSurviveSaving) {
    const LoadedLayout loaded = parseData("# one\nname: A # two\n# three\nwitdh: 9\n2 # four\n# five\n"
                                          "0 0 0 radus=3 # six\n# seven\n0.1 0 30\n# eight\n");
    const std::string saved = formatData(loaded.layout);
    for (const char* kept : {"# one", "# two", "# three", "# four", "# five", "# six", "# seven", "# eight", "witdh: 9",
                             "radus=3", "0.1 "}) {
        EXPECT_THAT(saved, HasSubstr(kept));
    }
    EXPECT_EQ(layoutFrom(saved), loaded.layout);
    ASSERT_EQ(loaded.warnings.size(), 2U);
    EXPECT_THAT(describe(loaded.warnings[0], "a"), testing::MatchesRegex("a:4: warning: .*did you mean 'width'.*"));
    EXPECT_THAT(describe(loaded.warnings[1], "a"), testing::MatchesRegex("a:7: warning: .*did you mean 'radius'.*"));
}

TEST(DataFile, BytesThatAreNotUtf8GetAWarning) {
    const LoadedLayout loaded = parseData("name: N\xFCrburg\n0 0\n");
    ASSERT_EQ(loaded.warnings.size(), 1U);
    EXPECT_THAT(loaded.warnings[0].message, HasSubstr("not UTF-8"));
    EXPECT_EQ(loaded.layout.corners.size(), 1U);
}

TEST(DataFile, ASteepOpenTrackWithNoUpLineGetsAWarning) {
    const std::string rows = "closed: no\n0 0 0\n100 80 2\n";
    EXPECT_THAT(parseData(rows).warnings.at(0).message, HasSubstr("up: z"));
    EXPECT_THAT(parseData("up: y\n" + rows).warnings, testing::IsEmpty());
}

TEST(DataFile, CornersThatLookLikeRowNumbersCanBeSaved) {
    Layout layout;
    layout.corners = {{{1, 0, 0}}, {{2, 0, 50}, 9.0}, {{3, 0, 90}, 9.0, 5.0}};
    EXPECT_EQ(layoutFrom(formatData(layout)), layout);
}

TEST(DataFile, TextWithAnOpenQuoteIsKeptAndSavesUnchanged) {
    const Layout layout = layoutFrom("0 0 0 note\"a b \n");
    EXPECT_EQ(layout.corners.at(0).comment, "# note\"a b");
    EXPECT_EQ(layoutFrom(formatData(layout)), layout);
}

TEST(DataFile, AnUnknownKeyIsNeverSavedAsACornerOrAComment) {
    for (const std::string_view key : {"sector1", "a", "Start line", "note", "lap #1", "see #REF!"}) {
        for (const std::string_view value : {"100 200", "1,5", "see (5)", "at 1,5; 2,5; 3,5", "12", "\"4\" \"5\""}) {
            Layout layout;
            layout.headerLines = {{std::string(key), std::string(value), "", ""}};
            layout.corners = {{{100.125, 0, 0}}, {{0, 0, 50}}, {{-30, 0, 0}}};
            EXPECT_EQ(layoutFrom(formatData(layout)), layout) << formatData(layout);
        }
    }
}

TEST(DataFile, ATitleIsNeverSavedAsASpreadsheetError) {
    const Layout layout = layoutFrom(" \"#N/A Raceway\"\n0 0 0\n");
    EXPECT_EQ(layout.openingComments, "# #N/A Raceway\n");
    EXPECT_EQ(layoutFrom(formatData(layout)), layout);
}

TEST(DataFile, TextThatEndsInUnseenCharactersSavesUnchanged) {
    for (const std::string_view text : {"Harbour\x1A# a title\n0 0 0\n", "0 0 0 # fast\f \n", "0 0 0 note=a\f \n",
                                        "0,0,0,\"# fast, then slow \"\n", "by: me\f \n0 0 0\n"}) {
        const Layout layout = layoutFrom(text);
        EXPECT_EQ(layoutFrom(formatData(layout)), layout) << text;
    }
}

TEST(DataFile, TooManyCornersAreRefusedByName) {
    std::string text;
    for (std::size_t row = 0; row < kMaxCorners + 2000; ++row) {
        text += "0 0\n";
    }
    EXPECT_THAT(errorOf([&text] { (void)parseData(text); }).what(), HasSubstr("1,000,000 corners"));
}

Corner anyCorner() {
    const auto number = [] { return *rc::gen::arbitrary<double>() / 3.0; };
    const auto sometimes = [] { return *rc::gen::arbitrary<bool>(); };
    Corner corner = {{number(), number(), number()}};
    corner.width = sometimes() ? std::optional(*rc::gen::inRange(7, 7000) / 7.0) : std::nullopt;
    corner.bank = sometimes() ? number() : 0.0;
    corner.radius = sometimes() ? std::optional(std::abs(number())) : std::nullopt;
    corner.surface = sometimes() ? std::optional(static_cast<Surface>(*rc::gen::inRange(0, 4))) : std::nullopt;
    corner.walls = sometimes() ? std::optional(static_cast<Walls>(*rc::gen::inRange(0, 4))) : std::nullopt;
    corner.gap = sometimes();
    corner.comment = sometimes() ? "# 1,5; \"x\"" : "";
    return corner;
}

TEST(DataFile, WritingThenReadingIsTheIdentity) {
    const auto property = [] {
        Layout layout;
        layout.name = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("a1 #\",;:=\t(]")));
        layout.closed = *rc::gen::arbitrary<bool>();
        layout.up = *rc::gen::element(UpAxis::Y, UpAxis::Z);
        layout.width = *rc::gen::inRange(1000, 20000) / 1000.0;
        for (int count = *rc::gen::inRange(0, 6); count > 0; --count) {
            layout.corners.push_back(anyCorner());
        }
        RC_LOG() << formatData(layout);
        RC_ASSERT(layoutFrom(formatData(layout)) == layout);
    };
    EXPECT_TRUE(rc::check(property));
}

} // namespace
} // namespace camber::test
