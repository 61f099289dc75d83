#include "smoother/checks/checks.hpp"
#include "smoother/drape.hpp"
#include "tests/support/layouts.hpp"
#include "trackformat/elevation/elevation.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace camber::test {
namespace {

using Relief = std::function<double(double x, double z)>;

double rollingHills(double x, double z) {
    return 200.0 + 9.0 * std::sin(x / 130.0 + 1.0) + 7.0 * std::cos(z / 110.0) + 0.4 * std::sin(x / 7.0 + z / 9.0);
}

Layout onRelief(Layout layout, const Relief& relief, double cell = 10.0) {
    const Bounds bounds = boundsOf(layout);
    const glm::dvec2 first = glm::dvec2(bounds.low.x, bounds.low.z) - 300.0;
    const glm::ivec2 size = (glm::dvec2(bounds.size().x, bounds.size().z) + 600.0) / cell;
    std::vector<float> heights;
    for (int row = 0; row < size.y; ++row) {
        for (int column = 0; column < size.x; ++column) {
            heights.push_back(static_cast<float>(relief(first.x + cell * column, first.y + cell * row)));
        }
    }
    layout.elevation = std::make_shared<const Elevation>(first, cell, size.x, std::move(heights));
    return layout;
}

std::vector<glm::dvec3> centreLineOf(const Layout& layout) {
    const Track track = smooth(layout, {.level = 5, .roadOnly = true}).track;
    std::vector<glm::dvec3> line;
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        line.push_back(track.origin + glm::dvec3(track.centre(row)));
    }
    return line;
}

double planGap(const glm::dvec3& from, const glm::dvec3& to) {
    return std::hypot(to.x - from.x, to.z - from.z);
}

double steepestGrade(const std::vector<glm::dvec3>& line) {
    double steepest = 0.0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        steepest = std::max(steepest, std::abs(line[i].y - line[i - 1].y) / planGap(line[i - 1], line[i]));
    }
    return steepest;
}

/// m, in plan, from the furthest point of `line` to `other`.
double strayOf(const std::vector<glm::dvec3>& line, const std::vector<glm::dvec3>& other) {
    double furthest = 0.0;
    for (std::size_t at = 0; at < line.size(); at += 7) {
        double nearest = 1e9;
        for (std::size_t i = 1; i < other.size(); ++i) {
            const double x = other[i].x - other[i - 1].x;
            const double z = other[i].z - other[i - 1].z;
            const double east = line[at].x - other[i - 1].x;
            const double south = line[at].z - other[i - 1].z;
            const double share = std::clamp((east * x + south * z) / (x * x + z * z), 0.0, 1.0);
            nearest = std::min(nearest, std::hypot(east - share * x, south - share * z));
        }
        furthest = std::max(furthest, nearest);
    }
    return furthest;
}

std::set<std::string> problemsOfHeights(const Layout& layout) {
    std::set<std::string> codes;
    for (const Problem& problem : findProblems(layout, smooth(layout, {.roadOnly = true}))) {
        if (std::set<std::string>{"crest", "dip", "slope", "headroom", "gap", "fall"}.contains(problem.code)) {
            codes.insert(problem.code);
        }
    }
    return codes;
}

const char* const kWideLap = "0 0\n700 0\n900 300\n500 600\n-100 400\n";

TEST(Drape, LevelLandAndAnEvenSlopeNeedNoNewCorners) {
    Layout lap = layoutFrom(std::string("radius: 40\n") + kWideLap);
    const Layout onPlain = draped(onRelief(lap, [](double, double) { return 31.5; }));
    for (Corner& corner : lap.corners) {
        corner.position.y = 31.5;
    }
    EXPECT_EQ(onPlain, lap);
    const Layout run = draped(onRelief(layoutFrom("closed: no\n0 0\n900 0"), [](double x, double) { return 0.2 * x; }));
    ASSERT_EQ(run.corners.size(), 2U);
    EXPECT_NEAR(run.corners[1].position.y, 180.0, 0.05);
}

TEST(Drape, FollowsHillsAndKeepsThePlanWithOrWithoutRadii) {
    for (const std::string header : {"", "radius: 60\n", "closed: no\n"}) {
        const Layout plan = onRelief(layoutFrom(header + kWideLap), rollingHills);
        const Layout layout = draped(plan);
        const std::vector<glm::dvec3> line = centreLineOf(layout);
        for (const glm::dvec3& point : line) {
            ASSERT_NEAR(point.y, rollingHills(point.x, point.z), 1.5) << header;
        }
        EXPECT_LT(strayOf(line, centreLineOf(plan)), 0.4) << header;
        EXPECT_LT(layout.corners.size(), 100U) << header; // One in 30 m.
        EXPECT_THAT(problemsOfHeights(layout), testing::IsEmpty()) << header;
    }
}

TEST(Drape, ACliffBecomesAHillThatACarCanTake) {
    const Layout plan = layoutFrom("closed: no\n0 0\n3000 0");
    const Layout low = draped(onRelief(
        plan, [](double x, double) { return x > 1500.0 ? 40.0 : 0.0; }, 30.0));
    EXPECT_LT(steepestGrade(centreLineOf(low)), 0.2);
    const Layout high = draped(onRelief(plan, [](double x, double) { return x > 1500.0 ? 400.0 : 0.0; }));
    EXPECT_LT(steepestGrade(centreLineOf(high)), 0.37);
    EXPECT_NEAR(high.corners.back().position.y - high.corners.front().position.y, 400.0, 2.0);
    EXPECT_THAT(problemsOfHeights(high), testing::IsEmpty());
}

TEST(Drape, ABridgeOrATunnelRunsStraightBetweenItsEnds) {
    for (const auto& [word, depth] : {std::pair("bridge", -50.0), {"tunnel", 80.0}}) {
        const Relief relief = [middle = depth](double x, double) {
            return 0.04 * x + middle * std::exp(-std::pow((x - 600.0) / 70.0, 2.0));
        };
        const Layout plan = layoutFrom(std::string("closed: no\n0 0\n400 0 surface=dirt ") + word + "\n800 0\n1200 0");
        const Layout layout = draped(onRelief(plan, relief));
        for (const glm::dvec3& point : centreLineOf(layout)) {
            ASSERT_NEAR(point.y, 0.04 * point.x, 0.3) << word;
        }
    }
}

TEST(Drape, NewCornersCarryOnTheirSpanAndCommentsStay) {
    const Layout plan =
        layoutFrom("closed: no\nup: y\n0 0 0 10 0 walls=left bridge=no # first\n0 0 0 surface=ice # again\n"
                   "1000 0 0 20 8 # last");
    const Layout layout = draped(onRelief(plan, rollingHills));
    ASSERT_GT(layout.corners.size(), 5U);
    for (std::size_t k = 1; k + 1 < layout.corners.size(); ++k) {
        const Corner& corner = layout.corners[k];
        EXPECT_EQ(layout.spanFrom(corner), (Span{Surface::Ice, Walls::Left}));
        EXPECT_EQ(corner.bridge, false);
        EXPECT_EQ(corner.comment, "");
        EXPECT_GT(corner.width, layout.corners[k - 1].width);
        EXPECT_NEAR(corner.bank, 0.8 * (*corner.width - 10.0), 0.01);
    }
    EXPECT_EQ(layout.corners[0].commentsAbove + layout.corners[0].comment, "# again\n# first");
}

TEST(Drape, ACrossingKeepsItsHeadroom) {
    const Layout plan =
        layoutFrom("up: y\n0 7 0\n160 4 80\n240 3 0\n160 2 -80\n0 0 0\n-160 2 80\n-240 3 0\n-160 4 -80");
    const Layout layout = draped(onRelief(plan, rollingHills));
    std::vector<double> heights;
    for (const Corner& corner : layout.corners) {
        if (planGap(corner.position, {0, 0, 0}) == 0.0) {
            heights.push_back(corner.position.y);
        }
    }
    ASSERT_EQ(heights.size(), 2U);
    EXPECT_THAT(heights[0] - heights[1], testing::AllOf(testing::Ge(7.0), testing::Le(8.5)));
    EXPECT_NEAR(0.5 * (heights[0] + heights[1]), rollingHills(0, 0), 2.0);
    EXPECT_THAT(problemsOfHeights(layout), testing::IsEmpty());
}

TEST(Drape, StuntsAndSpiralsComeThroughAsDrivableAsTheyWere) {
    for (const char* name : {"jump", "loop", "spiral-down"}) {
        const Layout plan = caseLayout(name);
        const Layout layout = draped(onRelief(plan, rollingHills));
        EXPECT_THAT(problemsOfHeights(layout), testing::IsSubsetOf(problemsOfHeights(plan))) << name;
        EXPECT_NEAR(boundsOf(layout).middle().y, 205.0, 25.0) << name;
    }
    const auto rampOf = [](const Layout& layout) {
        const auto lip = std::ranges::find(layout.corners, true, &Corner::gap);
        return std::pair(lip->position - (lip - 1)->position, (lip + 1)->position - lip->position);
    };
    const Layout jump = draped(onRelief(caseLayout("jump"), rollingHills));
    EXPECT_LT(glm::distance(rampOf(jump).first, rampOf(caseLayout("jump")).first), 0.02);
    EXPECT_LT(glm::distance(rampOf(jump).second, rampOf(caseLayout("jump")).second), 0.02);
}

TEST(Drape, CarelessLayoutsOnRoughLandGainNoProblemOfHeight) {
    int tried = 0;
    for (unsigned seed = 1; seed <= 60; ++seed) {
        const Layout plan = clickedLayout(seed);
        const std::set<std::string> before = problemsOfHeights(plan);
        // Where the road already overlaps itself in a hairpin, any heights at all may stack it.
        if (std::ranges::count(smooth(plan, {.roadOnly = true}).warnings, "hairpin", &Warning::code) > 0) {
            continue;
        }
        const Relief rough = [seed](double x, double z) { return 3.0 * rollingHills(x + 99.0 * seed, 2.0 * z); };
        EXPECT_THAT(problemsOfHeights(draped(onRelief(plan, rough, seed % 2 == 0 ? 10.0 : 90.0))),
                    testing::IsSubsetOf(before))
            << seed;
        ++tried;
    }
    EXPECT_GT(tried, 10);
}

TEST(Drape, NeedsAnElevationFile) {
    EXPECT_THAT(errorOf([] { (void)draped(layoutFrom(kWideLap)); }).what(), testing::HasSubstr("--ground"));
}

} // namespace
} // namespace camber::test
