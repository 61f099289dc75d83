#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace camber::test {
namespace {

using testing::HasSubstr;

std::string whyNoRoad(std::string_view text, int level = 4) {
    return describe(errorOf([&] { (void)smooth(layoutFrom(text), {.level = level}); }));
}

TEST(Refusals, TooFewDistinctCorners) {
    EXPECT_THAT(whyNoRoad(""), HasSubstr("no corners"));
    EXPECT_THAT(whyNoRoad("0 0\n100 0\n100 0"), HasSubstr("needs 3 distinct corners, but has 2"));
    EXPECT_THAT(whyNoRoad("closed: no\n5 5\n5 5"), HasSubstr("needs 2 distinct corners, but has 1"));
}

TEST(Refusals, ARoadThatReversesOnTheSpot) {
    EXPECT_THAT(whyNoRoad("closed: no\n0 0\n100 0\n40 0"),
                HasSubstr("line 3: error: the road reverses on the spot near corner 2"));
    EXPECT_THAT(whyNoRoad("0 0\n50 50\n100 100"), HasSubstr("reverses on the spot"));
}

TEST(Refusals, ALayoutSmallerThanItsWidth) {
    EXPECT_THAT(whyNoRoad("0 0\n5 0\n4 3"), HasSubstr("units are metres; --length scales it"));
}

TEST(Refusals, AQuarterTwistInOneStep) {
    const std::string text = "closed: no\n0 0 0 8 0\n200 0 0 8 360";
    EXPECT_THAT(whyNoRoad(text, 2), HasSubstr("twists by 90° or more in one step after corner 1"));
    EXPECT_THAT(roadFaults(smooth(layoutFrom(text), {.level = 3}).track), testing::IsEmpty());
}

TEST(Refusals, RowsThatCoincideAsFloats) {
    const std::string text = "closed: no\n-90000 0\n90000 0\n90002 0\n90004 0";
    EXPECT_THAT(whyNoRoad(text, 10), testing::AllOf(HasSubstr("too close together"), HasSubstr("lower --level")));
    EXPECT_THAT(roadFaults(smooth(layoutFrom(text)).track), testing::IsEmpty());
}

TEST(Refusals, GapsThatLeaveNoRoadOrLeadBackwards) {
    EXPECT_THAT(whyNoRoad("closed: no\n0 0 gap\n100 0"), HasSubstr("every span is a gap"));
    EXPECT_THAT(whyNoRoad("closed: no\n0 0\n100 0 gap\n80 30\n0 30"), HasSubstr("gap after corner 2"));
}

TEST(Refusals, EachLimitIsNamed) {
    EXPECT_THAT(whyNoRoad("0 0\n200001 0\n0 500"), HasSubstr("200 km"));
    EXPECT_THAT(whyNoRoad("0 0\n200 0\n0 500", 11), HasSubstr("0 to 10"));
    EXPECT_THAT(errorOf([] { (void)smooth(longLayout(7000), {.level = 10}); }).what(), HasSubstr("50,000,000"));
}

TEST(Refusals, ValuesThatNoFileCouldHold) {
    Layout layout = caseLayout("stadium");
    layout.corners[2].bank = std::nan("");
    EXPECT_THAT(errorOf([&] { (void)smooth(layout); }).what(), HasSubstr("corner 3"));
    layout.corners[2] = {{600, 0, -60}, 0.0};
    EXPECT_EQ(errorOf([&] { (void)smooth(layout); }).place().corner, 2U);
}

} // namespace
} // namespace camber::test
