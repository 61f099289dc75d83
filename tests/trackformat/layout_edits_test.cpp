#include "smoother/scale.hpp"
#include "smoother/smooth.hpp"
#include "tests/trackformat/data_texts.hpp"
#include "trackformat/assets.hpp"
#include "trackformat/layout_edits.hpp"
#include "trackformat/layout_files.hpp"

#include <gtest/gtest.h>

namespace camber::test {
namespace {

TEST(LayoutEdits, ReversingKeepsEachSpanAndWallWhereItWas) {
    Layout layout = layoutFrom("up: y\nwalls: left\n0 0 0 9 5 surface=ice\n90 0 0 walls=right gap\n90 0 -70 radius=8");
    reverseCorners(layout);
    EXPECT_EQ(layout,
              layoutFrom("up: y\nwalls: right\n90 0 -70 radius=8 walls=left gap\n90 0 0 surface=ice\n0 0 0 9 -5"));
}

TEST(LayoutEdits, ScalingChangesRadiiButNotWidths) {
    Layout layout = layoutFrom("radius: 5\n10 1 0 9 3 radius=8\n20 0 0");
    scaleLayout(layout, 2.0);
    EXPECT_EQ(layout, layoutFrom("radius: 10\n20 2 0 9 3 radius=16\n40 0 0"));
}

TEST(LayoutEdits, SpansAreSplitContinuedAndJoined) {
    const auto corner = [](const std::string& attributes) { return layoutFrom("0 0 0 " + attributes).corners[0]; };
    const Corner from = corner("9 3 radius=8 surface=ice gap");
    Corner splitting;
    copySpanAttributes(from, splitting);
    EXPECT_EQ(splitting, corner("surface=ice gap"));
    Corner following;
    continueSpanAttributes(from, following);
    EXPECT_EQ(following, corner("surface=ice"));
    joinSpanAttributes(splitting, corner("7 walls=both"));
    EXPECT_EQ(splitting, corner("surface=ice walls=both gap"));
}

TEST(LayoutEdits, PastedCornersKeepTheDefaultsThatTheTrackLacks) {
    Layout pasted = layoutFrom("0 0 0\n5 0 0 surface=dirt");
    copyDefaults(layoutFrom("name: Other\nwidth: 9\nsurface: ice"), pasted);
    EXPECT_EQ(pasted.name, "");
    pinDefaults(pasted, layoutFrom("width: 9\nwalls: both"));
    EXPECT_EQ(pasted.corners, layoutFrom("0 0 0 surface=ice\n5 0 0 surface=dirt").corners);
}

TEST(LayoutEdits, ScalingMovesGroundPointsAndDropsTheLocation) {
    Layout layout = layoutFrom("location: 1 2\n10 0 0\n[ground]\n5 6 7 radius=30");
    scaleLayout(layout, 2.0);
    EXPECT_EQ(layout, layoutFrom("20 0 0\n[ground]\n10 12 14 radius=60"));
}

TEST(TracksideEdits, ReversingLeavesEverythingWhereItStood) {
    Layout layout = layoutFrom("up: y\npit: left\nkerbs: right\nstart: 100\nsectors: 300 600\nverge-left: sand\n"
                               "0 0 0 runoff-left=5\n90 0 0\n90 0 -70\n[branch A]\n10 0 0 barrier-right=fence\n50 0 9\n"
                               "[objects]\nlamp from=900 to=110 every=50 heading=20\ncone at=0 side=left\ntree 1 2");
    reverseCorners(layout);
    reverseDistances(layout, 1000.0);
    EXPECT_EQ(layout,
              layoutFrom("up: y\npit: right\nkerbs: left\nstart: 900\nsectors: 400 700\nverge-right: sand\n"
                         "90 0 -70\n90 0 0 runoff-right=5\n0 0 0\n[branch A]\n50 0 9 barrier-left=fence\n10 0 0\n"
                         "[objects]\nlamp from=900 to=100.01 every=50 heading=20 side=left\ncone at=0\ntree 1 2"));
}

TEST(TracksideEdits, ANewFirstCornerMovesNothing) {
    Layout layout = layoutFrom("start: 10\nsectors: 200\n0 0\n300 0\n300 200\n0 200\n[objects]\nlamp from=20 to=120");
    const Track track = smooth(layout, {.roadOnly = true}).track;
    EXPECT_NEAR(distanceToCorner(layout, 2), track.distances[2 * track.stepsPerSpan()], 1e-3);
    EXPECT_NEAR(roadLength(layout), track.length(), 1e-3);
    shiftDistances(layout, 50.0, 1000.0);
    EXPECT_EQ(layout.start, 960.0);
    EXPECT_EQ(layout.sectors, std::vector{150.0});
    EXPECT_EQ(layout.objects[0].distance, 970.0);
    EXPECT_EQ(layout.objects[0].repeat->to, 70.01);
}

TEST(TracksideEdits, ScalingMovesPlacesAndKeepsSizes) {
    Layout layout = layoutFrom("start: 10\nsectors: 30\nrunoff: 7\n10 0 0\n[branch A]\nwidth: 6\n1 2 3 radius=4\n"
                               "[objects]\nlamp from=5 to=50 every=9 offset=2\ntree 1 2 scale=3");
    scaleLayout(layout, 2.0);
    EXPECT_EQ(layout, layoutFrom("start: 20\nsectors: 60\nrunoff: 7\n20 0 0\n[branch A]\nwidth: 6\n2 4 6 radius=8\n"
                                 "[objects]\nlamp from=10 to=100 every=9 offset=2\ntree 2 4 scale=3"));
}

TEST(TracksideEdits, ObjectsTurnWithTheTrack) {
    Layout layout = layoutFrom(kThreeCorners + "[objects]\ntree 1 2 heading=350\ncone at=5 heading=10");
    turnHeadings(layout, 30.0);
    mirrorHeadings(layout);
    EXPECT_EQ(layout, layoutFrom(kThreeCorners + "[objects]\ntree 1 2 heading=-20\ncone at=5 heading=-10"));
}

TEST(TracksideEdits, FilesAreStillFoundFromAnotherFolder) {
    Layout layout = layoutFrom("texture-sand: s.png\n0 0 0\n[objects]\ntree 1 2\nm/a.glb 1 2\n/b.obj 1 2");
    const std::shared_ptr<const Model> model = std::make_shared<const Model>();
    layout.assets = std::make_shared<const Assets>(Assets{.models = {{"m/a.glb", model}}});
    moveFileNames(layout, "/x/in", "/x/out");
    EXPECT_EQ(layout,
              layoutFrom("texture-sand: ../in/s.png\n0 0 0\n[objects]\ntree 1 2\n../in/m/a.glb 1 2\n/b.obj 1 2"));
    EXPECT_EQ(layout.assets->models.at("../in/m/a.glb"), model);
}

} // namespace
} // namespace camber::test
