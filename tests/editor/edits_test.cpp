#include "editor/document/bends.hpp"
#include "editor/document/clipboard_text.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/selection_edits.hpp"
#include "editor/document/stunts.hpp"
#include "editor/document/track_edits.hpp"
#include "tests/editor/layouts.hpp"

namespace camber::editor {
namespace {

Layout variedLap() {
    return layoutFrom("0 0 0 10 5 walls=left\n200 0 0 14 -8 surface=ice\n220 6 -150 gap\n180 4 -160 walls=right\n-20 2 "
                      "-140 radius=30\n");
}

/// The farthest that a left edge lies from the other road's right edge, read backwards.
double reversalError(const Layout& forward, const Layout& backward) {
    const Track there = smooth(forward).track;
    const Track back = smooth(backward).track;
    double worst = 0.0;
    for (std::size_t row = 0; row < there.rowCount(); row += there.stepsPerSpan()) {
        worst = std::max<double>(worst, glm::distance(there.left(row), back.right(there.stepCount() - row)));
    }
    return worst;
}

TEST(TrackEdits, ReversingKeepsTheRoadItsSpansAndItsStartLine) {
    for (const bool closed : {true, false}) {
        EditState state = {variedLap(), Selection::ofCorners({1})};
        state.layout.closed = closed;
        const EditState before = state;
        reverseTrack(state);
        EXPECT_LT(reversalError(before.layout, state.layout), 0.05);
        EXPECT_EQ(state.layout.corners[state.selection.corners().at(0)].position, before.layout.corners[1].position);
        const std::vector<Span> spans = smooth(state.layout).track.spans;
        EXPECT_EQ(spans.rbegin()[0].walls, Walls::Right);
        EXPECT_EQ(spans.rbegin()[1].surface, Surface::Ice);
        EXPECT_TRUE(spans.rbegin()[2].gap);
        reverseTrack(state);
        EXPECT_EQ(state, before);
    }
}

TEST(TrackEdits, MirroringSwapsBanksAndWalls) {
    EditState state = {variedLap()};
    mirrorTrack(state);
    EXPECT_EQ(state.layout.corners[0], layoutFrom("200 0 0 10 -5 walls=right").corners[0]);
    mirrorTrack(state);
    EXPECT_EQ(state.layout, variedLap());
}

TEST(TrackEdits, RotatingIsClockwiseOnThePlan) {
    EditState state = {hexagonLap()};
    rotateTrack(state, 90.0);
    EXPECT_EQ(state.layout.corners[2].position, glm::dvec3(0.0, 0.0, 190.0)) << "east should become south";
}

TEST(TrackEdits, ScalingReachesTheLengthAndKeepsTheMiddle) {
    EditState state = {variedLap()};
    scaleTrack(state, 2500.0);
    EXPECT_NEAR(smooth(state.layout).track.length(), 2500.0, 1.0);
    EXPECT_NEAR(boundsOf(state.layout).middle().x, 100.0, 0.01);
}

TEST(TrackEdits, MovingTheStartOrReversingAddsNoTwistToACorkscrewLap) {
    const auto totalTwist = [](const Layout& layout) {
        double degrees = std::abs(std::remainder(layout.corners.front().bank - layout.corners.back().bank, 360.0));
        for (std::size_t index = 1; index < layout.corners.size(); ++index) {
            degrees += std::abs(layout.corners[index].bank - layout.corners[index - 1].bank);
        }
        return degrees;
    };
    EditState lap = {hexagonLap(), Selection::ofCorners({0})};
    insertStunt(lap, Stunt::Corkscrew);
    for (std::size_t start = 0; start < lap.layout.corners.size(); ++start) {
        EditState state = {lap.layout, Selection::ofCorners({start})};
        startAtSelected(state);
        EXPECT_EQ(state.layout.corners[0].position, lap.layout.corners[start].position);
        EXPECT_NEAR(totalTwist(state.layout), 360.0, 1e-6);
        reverseTrack(state);
        EXPECT_NEAR(totalTwist(state.layout), 360.0, 1e-6);
    }
}

TEST(SelectionEdits, RotatingAndScalingLeaveTheRestAlone) {
    EditState state = {layoutFrom("location: 45 7\n0 0\n100 0 radius=20\n200 0\n150 200\n"),
                       Selection::ofCorners({1, 2})};
    ASSERT_TRUE(isPartSelected(state));
    rotateSelected(state, 90.0);
    scaleSelected(state, 0.5);
    EXPECT_EQ(state.layout, layoutFrom("location: 45 7\n0 0\n150 25 radius=10\n150 -25\n150 200\n"));
    EXPECT_FALSE(isPartSelected({state.layout, Selection::ofCorners({1})}));
    EXPECT_FALSE(isPartSelected({state.layout, Selection::ofCorners({0, 1, 2, 3})}));
}

TEST(SelectionEdits, AMirroredChicaneStaysJoinedUpEvenAcrossTheFirstCorner) {
    EditState state = {layoutFrom("20 -30 walls=left\n100 0\n0 300\n-100 0\n-20 25 bank=8\n"),
                       Selection::ofCorners({0, 4})};
    mirrorSelected(state);
    EXPECT_EQ(state.layout, layoutFrom("20 30 walls=right\n100 0\n0 300\n-100 0\n-20 -25 bank=-8\n"));
}

TEST(SelectionEdits, AMirroredCorkscrewRollsTheOtherWayAndLeavesNoTwistAfterIt) {
    EditState state = {hexagonLap(), Selection::ofCorners({1})};
    insertStunt(state, Stunt::Corkscrew);
    mirrorSelected(state);
    EXPECT_EQ(state.layout.corners[state.selection.corners().back()].bank, -360.0);
    EXPECT_EQ(state.layout.corners.back().bank, -360.0);
}

TEST(Bends, BankingRaisesTheOuterEdgeOfEachAndKeepsItsSize) {
    EditState state = {layoutFrom("closed: no\n0 0\n200 0 bank=7\n200 200\n400 200\n600 200\n"),
                       Selection::ofCorners({0, 1, 2, 3})};
    bankIntoBends(state);
    EXPECT_EQ(state.layout, layoutFrom("closed: no\n0 0\n200 0 bank=-7\n200 200 bank=10\n400 200\n600 200\n"));
    const BuiltRoad road(state.layout, {});
    EXPECT_GT(road.track().right(road.rowOf(1)).y, road.track().left(road.rowOf(1)).y)
        << "east to north is a left turn";
    state.selection = Selection::ofCorners({3});
    EXPECT_THROW(bankIntoBends(state), Error);
}

TEST(Bends, TheRadiusShownIsThatOfTheRoad) {
    const BuiltRoad road = BuiltRoad::quick(layoutFrom("radius: 40\n0 0\n300 0\n300 300\n0 300\n"));
    EXPECT_NEAR(tightestRadiusAt(road, 0), 40.0, 1.0);
}

TEST(CornerEdits, AnInsertedCornerTakesAfterTheRoadThere) {
    EditState state = {variedLap()};
    insertCorner(state, {{100.0, 0.0, 9.0}, 0, 0.5});
    EXPECT_EQ(state.layout.corners[1], layoutFrom("100 0 9 12 -1.5 walls=left").corners[0]);
    EXPECT_EQ(state.selection, Selection::ofCorners({1}));
}

TEST(CornerEdits, MovingChangesOnlyTheAxesThatMove) {
    EditState state = {layoutFrom("0.1 1.23456 7.65432"), Selection::ofCorners({0})};
    moveSelected(state, {0.2, 0.0, 0.0});
    EXPECT_EQ(state.layout.corners[0].position, glm::dvec3(0.3, 1.23456, 7.65432));
}

TEST(CornerEdits, DeletingKeepsTheCommentLinesAboveACorner) {
    EditState state = {layoutFrom("0 0\n# the esses\n100 0\n100 100\n# home\n0 100\n"), Selection::ofCorners({1, 3})};
    deleteSelected(state);
    EXPECT_THAT(formatData(state.layout), testing::AllOf(HasSubstr("# the esses\n"), HasSubstr("# home\n")));
    EXPECT_FALSE(state.layout.closed);
}

TEST(CornerEdits, CutThenPasteGivesTheSameTrack) {
    EditState state = {variedLap(), Selection::ofCorners({1, 2})};
    const std::string text = copySelected(state);
    deleteSelected(state);
    pasteText(state, text);
    EXPECT_EQ(state.layout, variedLap());
}

TEST(CornerEdits, CopiedCornersKeepTheirLookInAnotherTrack) {
    EditState state = {hexagonLap()};
    pasteText(state, copySelected({layoutFrom("width: 20\nsurface: dirt\n5 0 5\n"), Selection::ofCorners({0})}));
    EXPECT_EQ(state.layout.corners.back(), layoutFrom("5 0 5 20 surface=dirt").corners[0]);
}

TEST(CornerEdits, SpreadsheetRowsPasteIntoAnEmptyTrackAsALap) {
    EditState state = {{.width = 18.0, .closed = false}};
    pasteText(state, "x\ty\tz\r\n0\t0\t0\r\n200,5\t3\t0\r\n100\t0\t-150\r\n");
    EXPECT_TRUE(state.layout.closed);
    EXPECT_EQ(state.layout.corners.at(1), Corner({.position = {200.5, 3.0, 0.0}}));
    EXPECT_THROW(pasteText(state, "Dear all,"), Error);
}

} // namespace
} // namespace camber::editor
