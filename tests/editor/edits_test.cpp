#include "course/centre_line.hpp"
#include "editor/document/bend_edits.hpp"
#include "editor/document/bends.hpp"
#include "editor/document/clipboard_text.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/problems.hpp"
#include "editor/document/roadside.hpp"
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
    EditState state = {layoutFrom("closed: no\n0 0\n60 0 bank=7\n60 60\n120 60\n180 60\n"),
                       Selection::ofCorners({0, 1, 2, 3})};
    bankIntoBends(state);
    EXPECT_EQ(state.layout, layoutFrom("closed: no\n0 0\n60 0 bank=-7\n60 60 bank=10\n120 60\n180 60\n"));
    const BuiltRoad road(state.layout, {});
    EXPECT_GT(road.track().right(road.rowOf(1)).y, road.track().left(road.rowOf(1)).y)
        << "east to north is a left turn";
    state.selection = Selection::ofCorners({3});
    EXPECT_THROW(bankIntoBends(state), Error);
}

/// A club circuit, and then laps twice its size, whose spans meet at corners of each kind: passed through, rounded off,
/// and at the ends of straights.
const std::array kLongSpannedLaps = {"0 0\n250 0\n320 130\n150 240\n-50 150\n",
                                     "0 0\n500 0\n640 260\n300 480\n-100 300\n",
                                     "radius: 50\n0 0\n500 0\n640 260\n300 480\n-100 300\n",
                                     "0 0 straight radius=45\n500 0 radius=45\n640 260\n300 480\n-100 300\n",
                                     "0 0 straight\n500 0\n640 260 straight\n300 480\n-100 300\n"};

TEST(Bends, ABankLeavesTheLineAsItWasAndStaysOffTheStraights) {
    for (const char* text : kLongSpannedLaps) {
        const BuiltRoad before(layoutFrom(text), {});
        for (std::size_t corner = 0; corner < 5; ++corner) {
            EditState state = {layoutFrom(text), Selection::ofCorners({corner})};
            bankIntoBends(state);
            SCOPED_TRACE(formatData(state.layout));
            const std::size_t banked = state.selection.corners().at(0);
            EXPECT_EQ(state.layout.corners[banked].position, layoutFrom(text).corners[corner].position);
            EXPECT_EQ(state.layout.corners[banked].bank, -10.0);

            const BuiltRoad after(state.layout, {});
            const Track& track = after.track();
            double strayed = 0.0;
            double reach = 0.0;
            for (std::size_t row = 0; row < track.rowCount(); ++row) {
                const glm::dvec3 was = before.pointAt(distanceNearest(before.track(), after.centre(row))).position;
                strayed = std::max(strayed, glm::distance(was, after.centre(row)));
                const RoadPoint point = after.pointAt(track.distances[row]);
                // Where the road curves on, so may the bank.
                const bool isStraight = state.layout.radius > 0.0 || state.layout.corners[point.corner].straight;
                if (isStraight && std::abs(track.left(row).y - track.right(row).y) > 0.2F) {
                    reach = std::max(reach,
                                     std::abs(distanceBetween(track, after.distanceOf(banked), track.distances[row])));
                }
            }
            // A bank alone moves the rows, and so the chords between them, by most of this.
            EXPECT_LT(strayed, 1.0);
            EXPECT_GT(after.smoothed().minRadius, 0.99 * before.smoothed().minRadius);
            EXPECT_LE(state.layout.corners.size(), 7U);
            EXPECT_LT(reach, 70.0);
            EXPECT_EQ(tallyOf(problemsOf(state.layout, after)), tallyOf(problemsOf(layoutFrom(text), before)));
        }
    }
}

TEST(Bends, AGravelTrapLiesOutsideItsBendAloneAndSharesItsEndsWithABank) {
    EditState state = {layoutFrom("runoff: 6\n" + std::string(kLongSpannedLaps[2])), Selection::ofCorners({1})};
    EXPECT_THROW(addGravelTraps(state, {}), Error) << "in the sky";
    state.layout.ground = "flat";
    addGravelTraps(state, {});
    bankIntoBends(state);
    ASSERT_EQ(state.layout.corners.size(), 7U);
    for (std::size_t corner = 0; corner < 7; ++corner) {
        const Roadside trap = {Runoff{20.0}, Verge::Gravel};
        EXPECT_EQ(state.layout.corners[corner].sides[kRightSide], corner == 1 || corner == 2 ? trap : Roadside());
        EXPECT_EQ(state.layout.corners[corner].sides[kLeftSide], Roadside());
        EXPECT_EQ(isVergeChosen(state.layout, {.corner = corner}, kRightSide), corner == 1 || corner == 2);
    }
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
