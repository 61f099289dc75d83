#include "smoother/checks/checks.hpp"
#include "smoother/fit/crossings.hpp"
#include "smoother/fit/import_layout.hpp"
#include "tests/support/sandbox.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

namespace camber::test {
namespace {

/// A flat lap that crosses itself one time fewer than it has lobes.
Layout lobedLap(int lobes, double halfLength) {
    constexpr int kCorners = 37;
    Layout layout;
    for (int i = 0; i < kCorners; ++i) {
        const double turn = 2.0 * std::numbers::pi * i / kCorners;
        layout.corners.push_back({{halfLength * std::cos(turn), 0.0, halfLength / lobes * std::sin(lobes * turn)}});
    }
    return layout;
}

std::vector<std::string> problemCodesOf(const Layout& layout) {
    std::vector<std::string> codes;
    for (const Problem& problem : findProblems(layout, smooth(layout, {.roadOnly = true}))) {
        codes.emplace_back(problem.code);
    }
    return codes;
}

TEST(RaisedCrossings, LeaveNoProblemAndThePlanAsItWas) {
    for (const auto& [lobes, halfLength] : {std::pair(2, 100.0), {2, 600.0}, {3, 400.0}, {4, 700.0}}) {
        const Layout flat = lobedLap(lobes, halfLength);
        ASSERT_EQ(problemCodesOf(flat), std::vector<std::string>(lobes - 1, "crossing"));
        const Layout raised = withCrossingsRaised(flat);
        EXPECT_THAT(problemCodesOf(raised), testing::IsEmpty()) << lobes << " lobes, " << halfLength << " m";
        const SmoothedRoad road = smooth(raised, {.roadOnly = true});
        EXPECT_NEAR(road.climb, 6.0, 0.2);
        EXPECT_NEAR(road.track.length(), smooth(flat, {.roadOnly = true}).track.length(), 1.5);
        EXPECT_EQ(withCrossingsRaised(raised), raised);
    }
}

TEST(RaisedCrossings, ABranchRisesWithTheLap) {
    Layout layout = lobedLap(2, 600.0);
    layout.branches = {{.name = "Beside both", .corners = {{{60, 0, 80}}, {{-60, 0, 80}}}}};
    const std::vector<Corner> corners = withCrossingsRaised(layout).branches[0].corners;
    const auto [low, high] = std::minmax(corners[0].position.y, corners[1].position.y);
    EXPECT_LT(low, 0.1);
    EXPECT_NEAR(high, 3.7, 0.5);
}

TEST(RaisedCrossings, ABranchBetweenAHighAndALowStretchHasNoStep) {
    Layout layout = lobedLap(2, 600.0);
    layout.branches = {{.name = "Between", .corners = {{{60, 0, 80}}, {{10, 0, 40}}, {{-10, 0, 40}}, {{-60, 0, 80}}}}};
    const std::vector<Corner> corners = withCrossingsRaised(layout).branches[0].corners;
    EXPECT_NEAR(std::abs(corners[1].position.y - corners[2].position.y), 0.06 * 20.0, 0.02);
}

TEST(RaisedCrossings, AreOneOptionOfTheCommandLine) {
    const Sandbox sandbox;
    sandbox.write("eight.data", formatData(lobedLap(2, 300.0)));
    EXPECT_NE(sandbox.run("smoother", {"eight.data", "--check"}).status, 0);
    EXPECT_EQ(sandbox.run("smoother", {"eight.data", "--check", "--raise-crossings"}).status, 0);
}

} // namespace
} // namespace camber::test
