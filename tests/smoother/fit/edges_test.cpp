#include "smoother/checks/checks.hpp"
#include "smoother/fit/import_layout.hpp"
#include "tests/smoother/fit/recordings.hpp"
#include "tests/smoother/fit/track_days.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"
#include "tests/support/sandbox.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

namespace camber::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// From 7 to 13 m.
double tracedWidthAt(double distance) {
    return 10.0 + 3.0 * std::sin(4.0 * std::numbers::pi * distance / testCircuit().length());
}

/// `side` is 1 for the right edge, and -1 for the left. `from` and `to` are in laps.
std::vector<SourcePoint> tracedEdge(double side, double step, double from, double to) {
    std::vector<SourcePoint> edge;
    for (int i = 0; i * step < (to - from) * testCircuit().length(); ++i) {
        const double distance = from * testCircuit().length() + i * step;
        const glm::dvec3 centre = centreAlong(testCircuit(), distance);
        const glm::dvec3 ahead = glm::normalize(centreAlong(testCircuit(), distance + 0.5) - centre);
        edge.push_back({centre + side * tracedWidthAt(distance) / 2.0 * glm::dvec3(-ahead.z, 0.0, ahead.x)});
    }
    return edge;
}

class Edges : public testing::Test {
protected:
    ImportedLayout importBoth(std::span<const SourcePoint> edge, std::span<const SourcePoint> other) {
        return importLayout(sandbox.write("a.csv", asCsv(edge)), {.otherEdge = sandbox.write("b.csv", asCsv(other))});
    }

    Sandbox sandbox;
};

TEST_F(Edges, GiveTheCentreLineAndItsWidthsWhicheverWayTheOtherRuns) {
    std::vector<SourcePoint> other = tracedEdge(1.0, 7.0, 0.37, 1.37);
    for (int direction = 0; direction < 2; ++direction) {
        const Track track = smooth(importBoth(tracedEdge(-1.0, 5.0, 0.0, 1.0), other).layout).track;
        EXPECT_TRUE(track.closed);
        EXPECT_LT(furthestFrom(track, record({})), 0.7);
        for (std::size_t row = 0; row < track.rowCount(); row += 16) {
            EXPECT_NEAR(rowLengthAt(track, row), tracedWidthAt(track.distances[row]), 1.0) << row;
        }
        std::ranges::reverse(other);
    }
}

TEST_F(Edges, OfAnOpenRoadGiveThePartThatBothCover) {
    const Track track =
        smooth(importBoth(tracedEdge(1.0, 5.0, 0.0, 0.5), tracedEdge(-1.0, 5.0, 0.1, 0.6)).layout).track;
    EXPECT_FALSE(track.closed);
    EXPECT_NEAR(track.length(), 0.4 * testCircuit().length(), 15.0);
}

TEST_F(Edges, ABankComesFromTheirHeights) {
    std::vector<SourcePoint> left = tracedEdge(-1.0, 5.0, 0.0, 0.2);
    for (std::size_t i = 0; i < left.size(); ++i) {
        left[i].position.y += 0.1 * tracedWidthAt(5.0 * i);
    }
    const Track track = smooth(importBoth(tracedEdge(1.0, 5.0, 0.0, 0.2), left).layout).track;
    EXPECT_NEAR(bankAt(track, track.rowCount() / 2), 5.7, 0.5);
}

TEST_F(Edges, ThatAreOneLineOrOfTwoRoadsAreRefused) {
    const std::vector<SourcePoint> edge = tracedEdge(1.0, 5.0, 0.0, 1.0);
    EXPECT_THAT(errorOf([&] { importBoth(edge, edge); }).what(), HasSubstr("one line"));
    std::vector<SourcePoint> elsewhere = edge;
    for (SourcePoint& point : elsewhere) {
        point.position.x += 400.0;
    }
    EXPECT_THAT(errorOf([&] { importBoth(edge, elsewhere); }).what(), HasSubstr("of one road"));
}

TEST_F(Edges, AWarningAboutTheOtherNamesItsFile) {
    const std::filesystem::path edge = sandbox.write("a.csv", "lat,lon\n60,7\n60.001,7\n");
    const std::filesystem::path other = sandbox.write("b.csv", "time,lat,lon\n0,60,7.0002\n5,60.001,7.0002\n9,60.0");
    const ImportedLayout imported = importLayout(edge, {.otherEdge = other});
    EXPECT_THAT(describe(imported.warnings.at(0)), HasSubstr("b.csv:4: warning: the file is cut off"));
}

TEST_F(Edges, TheProgramTakesTheOtherAndNeverReplacesIt) {
    sandbox.write("a.csv", asCsv(tracedEdge(1.0, 5.0, 0.0, 0.3)));
    sandbox.write("b.csv", asCsv(tracedEdge(-1.0, 5.0, 0.0, 0.3)));
    EXPECT_THAT(sandbox.run("smoother", {"a.csv", "a.data", "--other-edge", "b.csv"}).err, HasSubstr("midway"));
    EXPECT_THAT(sandbox.run("smoother", {"a.csv", "b.csv", "--other-edge", "b.csv"}).err,
                HasSubstr("would replace the other edge"));
    EXPECT_THAT(sandbox.run("smoother", {"a.csv", "--check", "--other-edge", "c.csv"}).err, HasSubstr("c.csv"));
}

TEST(KartWidth, FitsBetweenTheTracksOwnStretchesUnlessOneIsGiven) {
    // A dog's bone, whose two straights are 9 m apart.
    const Track bone =
        smooth(layoutFrom("width: 5\nradius: 15\n0 0\n60 0\n90 -20\n120 -20\n120 29\n90 29\n60 9\n-60 9\n"
                          "-90 29\n-120 29\n-120 -20\n-90 -20\n-60 0\n"))
            .track;
    std::vector<SourcePoint> points;
    for (int step = 0; 2.0 * step < bone.length(); ++step) {
        points.push_back({centreAlong(bone, 2.0 * step)});
    }
    const ImportedLayout imported = parseLayout(asCsv(points), "kart.csv");
    EXPECT_NEAR(imported.layout.width, 7.0, 1.0);
    EXPECT_THAT(imported.notes, Contains(HasSubstr("between its own stretches")));
    EXPECT_THAT(findProblems(imported.layout, smooth(imported.layout)), testing::IsEmpty());
    EXPECT_EQ(parseLayout(asCsv(points), "kart.csv", {.width = 12.0}).layout.width, 12.0);
    EXPECT_EQ(parseLayout(asCsv(record({})), "circuit.csv").layout.width, kDefaultWidthMetres);
}

} // namespace
} // namespace camber::test
