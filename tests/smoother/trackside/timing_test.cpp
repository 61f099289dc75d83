#include "course/centre_line.hpp"
#include "course/grid.hpp"
#include "smoother/trackside/paint.hpp"
#include "tests/smoother/trackside/scenes.hpp"
#include "tests/smoother/trackside/trackside_faults.hpp"

#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

SmoothedRoad bareRoadOf(const Layout& layout) {
    return smooth(layout, {.roadOnly = true});
}

TEST(Timing, ASkyTrackThatAsksForNothingGetsNothing) {
    const Track track = smooth(oblongWith("")).track;
    EXPECT_FALSE(track.timing);
    EXPECT_EQ(track.paint, Mesh{});
    EXPECT_EQ(track.scenery, Scenery{});
    EXPECT_EQ(track.markings, Markings::Road);
}

TEST(Timing, OnLandItIsTheFirstCornerWithThirdsAndSixteenSlots) {
    const Track track = bareRoadOf(oblongWith("ground: land")).track;
    EXPECT_EQ(track.timing->start, 0.0);
    EXPECT_THAT(track.timing->sectors,
                ElementsAre(DoubleNear(track.length() / 3.0, 0.01), DoubleNear(track.length() / 1.5, 0.01)));
    EXPECT_EQ(track.timing->gridSlots, 16);
    EXPECT_EQ(track.markings, Markings::Circuit);
}

TEST(Timing, AFirstCornerInABendGivesWayToTheLongestStraight) {
    const Track track =
        bareRoadOf(layoutFrom("ground: land\nradius: 30\n0 0 0\n200 0 0\n400 0 300\n-300 0 300\n")).track;
    const Vec3 line = frameAt(track, track.timing->start).centre;
    EXPECT_NEAR(line.z, 300.0, 0.5);
    EXPECT_NEAR(line.x, 50.0, 80.0);
}

TEST(Timing, TheStartIsAnywhereAndSectorsFollowItInDrivingOrder) {
    const SmoothedRoad road = bareRoadOf(oblongWith("start: 777.5\nsectors: 100 9000 1000 100.2"));
    EXPECT_EQ(road.track.timing->start, 777.5);
    EXPECT_EQ(road.track.spans.size(), 5U);
    EXPECT_THAT(road.track.timing->sectors, ElementsAre(1000.0, 100.0));
    ASSERT_EQ(warningsCoded(road, "timing-line").size(), 1U);
    EXPECT_THAT(road.warnings[0].fault, HasSubstr("9000 m"));
}

TEST(Timing, AStageStartsAsSoonAsItsGridFits) {
    const SmoothedRoad road = bareRoadOf(dragStripWith("ground: land"));
    EXPECT_EQ(road.track.timing->start, 66.0);
    EXPECT_THAT(road.track.timing->sectors, ElementsAre(DoubleNear(209.0, 0.01), DoubleNear(352.0, 0.01)));
    EXPECT_THAT(road.warnings, IsEmpty());
    EXPECT_EQ(warningsCoded(bareRoadOf(dragStripWith("start: 600")), "timing-line").size(), 1U);
}

TEST(Timing, AStartPastTheFinishGivesWayToOneWithRoomForTheWholeGrid) {
    const SmoothedRoad road = bareRoadOf(dragStripWith("start: 900\ngrid: 20"));
    EXPECT_EQ(road.track.timing->start, 82.0);
    EXPECT_EQ(road.track.timing->gridSlots, 20);
    EXPECT_THAT(warningsCoded(road, "grid"), IsEmpty());
}

TEST(Timing, AGridThatDoesNotFitIsCutShortAndWarnedOf) {
    const SmoothedRoad road = bareRoadOf(dragStripWith("start: 30\ngrid: 20"));
    EXPECT_EQ(road.track.timing->gridSlots, 7);
    ASSERT_EQ(warningsCoded(road, "grid").size(), 1U);
    EXPECT_THAT(road.warnings[0].message, HasSubstr("only 7 of 20"));
    EXPECT_THAT(road.warnings[0].cure, HasSubstr("82 m"));
    EXPECT_THAT(bareRoadOf(dragStripWith("start: 82\ngrid: 20")).warnings, IsEmpty());
    const Layout jump = layoutFrom("closed: no\nstart: 240\ngrid: 16\n0 0 0\n0 0 -200 gap\n0 0 -210\n0 0 -500\n");
    EXPECT_EQ(warningsCoded(bareRoadOf(jump), "grid").size(), 1U);
}

TEST(Paint, EachSlotHasABarBeforeItsCar) {
    const Track track = smooth(oblongWith("start: 20\ngrid: 10")).track;
    for (std::size_t slot = 0; slot < 12; ++slot) {
        const RoadPlace place = slotPlace(track, 20.0, slot);
        const Vec3 car = frameAt(track, place.distance).pointAt(place.offset);
        EXPECT_THAT(heightsOf(track.paint, car.x, car.z), IsEmpty());
        EXPECT_EQ(!heightsOf(track.paint, car.x + 1.85, car.z + 0.1).empty(), slot < 10) << slot;
    }
}

TEST(Paint, FollowsTheFacetsOfACoarseTwistedRoadAcrossItsFirstCorner) {
    const Track track = smooth(layoutFrom("0 0 0 bank=20\n150 15 30 bank=-15\n100 0 150\n-80 9 90 bank=-10\n"),
                               {.level = 2, .roadOnly = true})
                            .track;
    MeshBuilder builder;
    trackside::paintStrip(builder, track, {-4.0, -40.0}, {4.0, 60.0}, 1.0);
    const Mesh paint = builder.finish();
    double area = 0.0;
    for (const glm::uvec3& triangle : paint.triangles) {
        const Vec3 a = paint.positions[triangle.x];
        const Vec3 b = paint.positions[triangle.y];
        const Vec3 c = paint.positions[triangle.z];
        area += glm::length(glm::cross(b - a, c - a)) / 2.0;
        const Vec3 middle = (a + b + c) / 3.0;
        EXPECT_THAT(heightsOf(track.road, middle.x, middle.z), testing::Contains(DoubleNear(middle.y - 0.025, 0.006)));
    }
    EXPECT_NEAR(area, 100.0, 8.0);
}

} // namespace
} // namespace camber::test
