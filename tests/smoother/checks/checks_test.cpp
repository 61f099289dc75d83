#include "smoother/checks/checks.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <numbers>
#include <random>

namespace camber::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<Problem> problemsIn(const Layout& layout, int level = kDefaultLevel) {
    return findProblems(layout, smooth(layout, {.level = level, .roadOnly = true}));
}

/// Such as "error gap".
std::vector<std::string> verdicts(const Layout& layout, int level = kDefaultLevel) {
    std::vector<std::string> words;
    for (const Problem& problem : problemsIn(layout, level)) {
        words.push_back(fmt::format("{} {}", nameOf(problem.severity), problem.code));
    }
    return words;
}

std::vector<std::string> openVerdicts(const std::string& corners) {
    return verdicts(layoutFrom("closed: no\nup: y\n" + corners));
}

Layout figureOfEight(double height) {
    Layout layout = caseLayout("figure-eight");
    for (Corner& corner : layout.corners) {
        corner.position.y *= height / 8.0;
    }
    return layout;
}

TEST(Checks, WellMadeTracksHaveNoProblem) {
    for (const char* name : {"figure-eight", "jump", "loop", "plateau", "ramp", "rounded", "spiral-down", "stadium"}) {
        EXPECT_THAT(verdicts(caseLayout(name)), IsEmpty()) << name;
    }
}

TEST(Checks, ACrossingNamesBothCornersItsLineAndItsPlace) {
    const Layout layout = figureOfEight(0.0);
    const std::vector<Problem> problems = problemsIn(layout);
    ASSERT_EQ(problems.size(), 1U);
    const Problem& crossing = problems[0];
    EXPECT_EQ(crossing.code, "crossing");
    EXPECT_EQ(crossing.severity, Severity::Error);
    EXPECT_THAT((std::array{*crossing.place.corner, *crossing.otherCorner}), testing::UnorderedElementsAre(0, 4));
    EXPECT_EQ(crossing.place.line, layout.corners[*crossing.place.corner].line);
    EXPECT_LT(glm::length(*crossing.position), layout.width);
    EXPECT_THAT(describe(crossing, "a.data"), testing::MatchesRegex("a.data:[0-9]+: error: .*; .* \\[crossing\\]"));
}

TEST(Checks, ABridgeIsJudgedByItsHeadroomAtEveryLevel) {
    for (const int level : {0, 2, 4, 8}) {
        const auto ofBridge = [level](double height) {
            std::vector<std::string> words = verdicts(figureOfEight(height), level);
            std::erase(words, "warning low-level");
            return words;
        };
        EXPECT_THAT(ofBridge(0.9), ElementsAre("error headroom")) << level;
        EXPECT_THAT(ofBridge(2.0), ElementsAre("warning headroom")) << level;
        EXPECT_THAT(ofBridge(3.5), ElementsAre("warning headroom")) << level;
        EXPECT_THAT(ofBridge(5.0), IsEmpty()) << level;
    }
}

TEST(Checks, StretchesSideBySideOverlapOnlyIfTheirEdgesDo) {
    const auto apart = [](double metres) {
        return openVerdicts(
            fmt::format("radius: 20\n0 0 0\n300 0 0\n300 0 80\n200 0 80\n150 0 {0}\n0 0 {0}\n", metres));
    };
    EXPECT_THAT(apart(12.5), IsEmpty());
    EXPECT_THAT(apart(10.0), ElementsAre("warning overlap"));
    EXPECT_THAT(apart(3.0), ElementsAre("error overlap"));
}

TEST(Checks, ABendTighterThanTheRoadIsWideIsToldOnce) {
    const auto bend = [](double width, double radius) {
        return openVerdicts(fmt::format("width: {}\n0 0 0\n100 0 0 radius={}\n100 0 100\n", width, radius));
    };
    EXPECT_THAT(bend(12.0, 14.0), IsEmpty());
    EXPECT_THAT(bend(12.0, 10.0), ElementsAre("warning tight-bend"));
    EXPECT_THAT(bend(12.0, 4.0), ElementsAre("warning hairpin"));
    EXPECT_THAT(bend(4.0, 2.5), ElementsAre("warning tight-bend"));
    EXPECT_THAT(bend(4.0, 5.0), ElementsAre("warning tight-bend"));
    EXPECT_THAT(openVerdicts("width: 2.5\n0 0 0\n100 0 0 radius=1.5\n0 0 20\n"), Contains("error tight-bend"));
}

TEST(Checks, ASmallCornerBetweenLongStraightsIsSeen) {
    EXPECT_THAT(openVerdicts("width: 2.9\n-50 0 0\n0 0 0 radius=1.75\n-18 0 46.6\n"),
                ElementsAre("warning tight-bend"));
}

/// The one problem of a file in `cases`, whose first line says what it should be.
std::string problemOfCase(std::string_view name) {
    const Layout layout = readData(sourcePath(fmt::format("tests/smoother/checks/cases/{}.data", name))).layout;
    const std::vector<Problem> problems = findProblems(layout, smooth(layout));
    EXPECT_EQ(problems.size(), 1U) << name;
    return problems.empty() ? "" : describe(problems[0]);
}

TEST(Checks, EachCaseGetsTheProblemThatItStates) {
    using testing::ContainsRegex;
    EXPECT_THAT(problemOfCase("banked-ice"), ContainsRegex("15 degree bank on ice.*slide"));
    EXPECT_THAT(problemOfCase("level-zero"), ContainsRegex("warning: at level 0 .*low-level"));
    EXPECT_THAT(problemOfCase("narrower-than-a-car"), ContainsRegex("error: no car fits.*narrow"));
    EXPECT_THAT(problemOfCase("off-camber"), ContainsRegex("warning: corner 2 turns left.*bank=-20 .*off-camber"));
    EXPECT_THAT(problemOfCase("passable-corner"), ContainsRegex("warning: .*radius of 2.5 m.*tight-bend"));
    EXPECT_THAT(problemOfCase("steep-bank"), ContainsRegex("corner 3.* 72 degrees.*fall"));
}

TEST(Checks, ANarrowRoadIsJudgedByItsWallsAndItsBends) {
    EXPECT_THAT(openVerdicts("width: 2.5\n0 0 0\n100 0 0\n"), IsEmpty());
    EXPECT_THAT(openVerdicts("width: 2.5\n0 0 0\n100 0 0 radius=10\n100 0 100\n"), ElementsAre("warning narrow"));
    EXPECT_THAT(openVerdicts("width: 1.7\n0 0 0\n100 0 0\n"), ElementsAre("warning narrow"));
    EXPECT_THAT(openVerdicts("width: 1.7\nwalls: both\n0 0 0\n100 0 0\n"), ElementsAre("error narrow"));
}

TEST(Checks, ABankMustLeanIntoItsBend) {
    const auto bend = [](double side, double bank) {
        return problemsIn(layoutFrom(fmt::format("closed: no\n0 0 0\n100 0 0 bank={}\n150 0 {}\n", bank, side)));
    };
    EXPECT_THAT(bend(80.0, 15.0), IsEmpty());
    EXPECT_THAT(bend(-80.0, -15.0), IsEmpty());
    EXPECT_THAT(bend(80.0, -3.0), IsEmpty());
    EXPECT_THAT(bend(0.0, -15.0), IsEmpty());
    EXPECT_THAT(bend(80.0, -15.0), ElementsAre(testing::Field(&Problem::cure, testing::StartsWith("bank=15 "))));
    EXPECT_THAT(bend(-80.0, 15.0), ElementsAre(testing::Field(&Problem::cure, testing::StartsWith("bank=-15 "))));
}

TEST(Checks, ABankIsJudgedByItsSurfaceAndItsWalls) {
    const auto straight = [](const char* header, double bank) {
        return openVerdicts(fmt::format("{0}\n0 0 0\n100 0 0 bank={1}\n900 0 0 bank={1}\n", header, bank));
    };
    EXPECT_THAT(straight("surface: asphalt", 30.0), IsEmpty());
    EXPECT_THAT(straight("surface: dirt", 30.0), ElementsAre("warning slide"));
    EXPECT_THAT(straight("surface: ice", 5.0), IsEmpty());
    EXPECT_THAT(straight("surface: ice", 30.0), ElementsAre("error slide"));
    EXPECT_THAT(straight("surface: ice\nwalls: left", 30.0), ElementsAre("error slide"));
    EXPECT_THAT(straight("surface: ice\nwalls: right", 30.0), ElementsAre("warning slide"));
}

TEST(Checks, AHillIsJudgedByItsSurfaceAndItsRunUp) {
    EXPECT_THAT(openVerdicts("surface: dirt\n0 0 0\n200 30 0\n"), IsEmpty());
    EXPECT_THAT(openVerdicts("surface: ice\n0 0 0\n200 30 0\n"), ElementsAre("warning stall"));
    EXPECT_THAT(openVerdicts("surface: ice\n0 0 0\n200 80 0\n"), ElementsAre("error stall"));
    EXPECT_THAT(openVerdicts("0 0 0\n300 0 0 surface=ice\n500 30 0\n600 30 0\n"), IsEmpty());
}

TEST(Checks, ADescentOnIceIsWarnedOfOnlyBeforeABend) {
    EXPECT_THAT(openVerdicts("surface: ice\n0 60 0\n200 0 0\n"), IsEmpty());
    EXPECT_THAT(openVerdicts("surface: ice\n0 60 0\n200 0 0\n260 0 0 radius=20\n260 0 100\n"),
                ElementsAre("warning runaway"));
}

TEST(Checks, SpeedsCarryOverTheWholeOfALongRoad) {
    // Each icy hump needs the speed that a car brings to it.
    Layout layout = {.closed = false};
    for (int i = 0; i < 1500; ++i) {
        const bool isFoot = i % 3 == 1;
        layout.corners.push_back({.position = {100.0 * i, i % 3 == 2 ? 12.0 : 0.0, 0.0},
                                  .surface = isFoot ? Surface::Ice : Surface::Asphalt});
    }
    EXPECT_THAT(verdicts(layout), IsEmpty());
    layout.corners[1301].position.y = 300.0;
    EXPECT_THAT(verdicts(layout), Contains("error stall"));
}

TEST(Checks, ALowLevelIsWarnedOfOnlyIfTheRoadKinks) {
    EXPECT_THAT(verdicts(caseLayout("stadium"), 0), ElementsAre("warning low-level"));
    EXPECT_THAT(verdicts(caseLayout("stadium"), 3), IsEmpty());
    EXPECT_THAT(verdicts(layoutFrom("closed: no\n0 0 0\n100 0 0\n200 0 10\n"), 0), IsEmpty());
}

TEST(Checks, SlopesCrestsDipsAndTwistsAreGraded) {
    EXPECT_THAT(openVerdicts("0 0 0\n100 25 0\n"), IsEmpty());
    EXPECT_THAT(openVerdicts("0 0 0\n100 -60 0\n"), ElementsAre("warning slope"));
    EXPECT_THAT(openVerdicts("0 0 0\n100 -120 0\n"), ElementsAre("error slope"));
    EXPECT_THAT(openVerdicts("0 0 0\n200 40 0 radius=150\n400 0 0\n"), IsEmpty());
    EXPECT_THAT(openVerdicts("0 0 0\n200 40 0 radius=30\n400 0 0\n"), ElementsAre("warning crest"));
    EXPECT_THAT(openVerdicts("0 0 0\n200 -60 0 radius=15\n400 0 0\n"), ElementsAre("warning dip"));
    EXPECT_THAT(openVerdicts("0 0 0\n200 -90 0 radius=3\n400 0 0\n"), ElementsAre("warning dip"));
    EXPECT_THAT(openVerdicts("0 0 0\n200 -180 0 radius=1\n400 0 0\n"), Contains("error dip"));
    EXPECT_THAT(openVerdicts("0 0 0\n100 0 0\n130 0 0 12 30\n200 0 0 12 30\n"), IsEmpty());
    EXPECT_THAT(openVerdicts("0 0 0\n100 0 0\n110 0 0 12 30\n200 0 0 12 30\n"), ElementsAre("warning twist"));
    EXPECT_THAT(openVerdicts("width: 4\n0 0 0\n100 0 0\n102.5 0 0 4 85\n200 0 0 4 85\n"), Contains("error twist"));
}

TEST(Checks, AGapIsAnErrorUnlessSomeTakeOffClearsIt) {
    const auto jump = [](double runUp, double lip, const char* landing) {
        return openVerdicts(fmt::format("{} 0 0\n0 0 0\n20 {} 0 gap\n{}\n300 0 0\n", -runUp, lip, landing));
    };
    EXPECT_THAT(jump(300.0, 3.0, "70 0 0"), IsEmpty());
    EXPECT_THAT(jump(300.0, 3.0, "130 0 0"), ElementsAre("warning gap"));
    EXPECT_THAT(jump(15.0, 3.0, "90 0 0"), ElementsAre("error gap"));
    EXPECT_THAT(jump(300.0, 0.0, "90 0 0"), ElementsAre("error gap"));
    EXPECT_THAT(jump(300.0, 3.0, "90 20 0"), ElementsAre("error gap"));
    EXPECT_THAT(jump(300.0, 3.0, "60 0 50"), ElementsAre("error gap"));
    EXPECT_THAT(openVerdicts("0 0 0\n100 0 0 gap\n110 -5 0\n"), ElementsAre("error gap"));
}

TEST(Checks, ALoopTooTallForAnyCarIsAFallAndNoSlope) {
    Layout layout = caseLayout("loop");
    for (Corner& corner : layout.corners) {
        corner.position *= 25.0;
    }
    EXPECT_THAT(verdicts(layout), ElementsAre("error fall"));
}

TEST(Checks, AWallRideMustBendTowardItsDrivingSide) {
    const auto ring = [](double bank) {
        Layout layout;
        for (int i = 0; i < 12; ++i) {
            const double angle = i * std::numbers::pi / 6.0;
            layout.corners.push_back({.position = {50.0 * std::cos(angle), 0.0, 50.0 * std::sin(angle)}, .bank = bank});
        }
        return verdicts(layout);
    };
    EXPECT_THAT(ring(75.0), IsEmpty());
    EXPECT_THAT(ring(90.0), IsEmpty());
    EXPECT_THAT(ring(-75.0), ElementsAre("error fall"));
}

TEST(Checks, ACorkscrewMustWindRoundAnAxis) {
    const auto corkscrew = [](double radius) {
        Layout layout = {.width = 8.0, .closed = false, .corners = {{.position = {-300.0, 0.0, 0.0}}}};
        for (int i = 0; i <= 24; ++i) {
            const double share = i / 24.0;
            const double angle = 2.0 * std::numbers::pi * share * share * (3.0 - 2.0 * share);
            layout.corners.push_back(
                {.position = {160.0 * share, radius * (1.0 - std::cos(angle)), -radius * std::sin(angle)},
                 .bank = angle * 180.0 / std::numbers::pi});
        }
        layout.corners.push_back({.position = {300.0, 0.0, 0.0}, .bank = 360.0});
        return verdicts(layout);
    };
    EXPECT_THAT(corkscrew(6.0), IsEmpty());
    EXPECT_THAT(corkscrew(0.0), ElementsAre("error fall"));
}

TEST(Checks, ATangleIsReportedWithoutListingEveryCrossing) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> place(0.0, 2000.0);
    Layout layout;
    for (int i = 0; i < 400; ++i) {
        layout.corners.push_back({.position = {place(random), 0.0, place(random)}});
    }
    const std::vector<std::string> found = verdicts(layout);
    EXPECT_THAT(found, Contains("error crossing"));
    EXPECT_LE(std::ranges::count(found, "error crossing"), 500);
}

TEST(Checks, EveryProblemHasAKnownCodeACornerAndACure) {
    constexpr unsigned kLayouts = 60;
    unsigned problems = 0;
    for (unsigned seed = 0; seed < kLayouts; ++seed) {
        try {
            for (const Problem& problem : problemsIn(clickedLayout(seed))) {
                ++problems;
                EXPECT_THAT(problemCodes(), Contains(problem.code));
                EXPECT_TRUE(problem.place.corner && problem.position && !problem.cure.empty()) << describe(problem);
                EXPECT_THAT(problem.message, testing::Not(HasSubstr("nan")));
            }
        } catch (const Error& refusal) {
            EXPECT_TRUE(refusal.place().corner);
        }
    }
    EXPECT_GT(problems, kLayouts) << "careless layouts have several each";
}

TEST(Checks, AWarningThatIsOnlyASentenceIsSplitIntoFaultAndCure) {
    const Problem problem = problemFrom({"odd", "it is odd; look at it"});
    EXPECT_EQ(problem.message, "it is odd");
    EXPECT_EQ(problem.cure, "look at it");
    EXPECT_EQ(problemFrom({"odd", "it is odd"}).cure, "");
}

TEST(Checks, TheManualListsEveryCode) {
    const std::string manual = readFile(sourcePath("docs/checks.md"));
    for (const std::string_view code : problemCodes()) {
        EXPECT_THAT(manual, HasSubstr(fmt::format("| `{}` |", code)));
    }
}

} // namespace
} // namespace camber::test
