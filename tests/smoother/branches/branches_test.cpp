#include "course/centre_line.hpp"
#include "smoother/checks/checks.hpp"
#include "smoother/smooth.hpp"
#include "tests/support/branch_faults.hpp"
#include "tests/support/layouts.hpp"
#include "trackformat/data_file.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>

namespace camber::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

/// Driven east along z = 0 from the first corner, then anticlockwise on the map: the infield is on the left.
Layout oblongWith(const std::string& branches, const std::string& keys = {}) {
    return layoutFrom(keys +
                      "0 0 0\n500 0 0 radius=60\n500 0 -300 radius=60\n-500 0 -300 radius=60\n"
                      "-500 0 0 radius=60\n" +
                      branches);
}

constexpr const char* kAcrossInfield = "[branch Cut]\n200 0 0\n280 0 -150\n200 0 -300\n";

double missOf(const Track& way, const glm::dvec3& point) {
    double least = HUGE_VAL;
    for (int quarter = 0; quarter < 4.0 * way.length(); ++quarter) {
        least = std::min(least, glm::distance(frameAt(way, quarter / 4.0).centre, point - way.origin));
    }
    return least;
}

std::vector<Problem> problemsOfBranches(const Layout& layout) {
    std::vector<Problem> problems = findProblems(layout, smooth(layout, {.roadOnly = true}));
    std::erase_if(problems, [](const Problem& problem) { return !problem.place.branch; });
    return problems;
}

Error refusalOf(const Layout& layout) {
    return errorOf([&] { (void)smooth(layout); });
}

TEST(Branches, AShortCutPassesThroughItsCornersAndLeavesTheLapAsItWas) {
    const Track track = smooth(oblongWith(kAcrossInfield, "walls: both\n")).track;
    ASSERT_EQ(track.branches.size(), 1U);
    EXPECT_THAT(branchFaults(track), IsEmpty());
    const Branch& cut = track.branches[0];
    EXPECT_EQ(cut.joins[0].side, kLeftSide);
    EXPECT_EQ(cut.joins[1].side, kLeftSide);
    EXPECT_LT(missOf(*cut.way, {280.0, 0.0, -150.0}), 0.2);
    EXPECT_FALSE(cut.way->walls.triangles.empty());
    EXPECT_FALSE(cut.way->underside.triangles.empty());
    EXPECT_FALSE(track.paint.triangles.empty());
    EXPECT_TRUE(track.road == smooth(oblongWith("")).track.road);
}

TEST(Branches, TheJudgeSeesAStepACrackAndAWallAcrossAJoin) {
    const Track sound = smooth(oblongWith(kAcrossInfield, "walls: both\n")).track;
    const auto faultsWhenMoved = [&sound](const glm::vec3& by) {
        Track track = sound;
        for (glm::vec3& position : track.branches[0].surface.positions) {
            position += by;
        }
        return branchFaults(track);
    };
    EXPECT_THAT(faultsWhenMoved({0.0F, 0.01F, 0.0F}), testing::Contains(HasSubstr("a step")));
    EXPECT_THAT(faultsWhenMoved({0.0F, 0.0F, -0.01F}),
                AllOf(testing::Contains(HasSubstr("a crack")), testing::Contains(HasSubstr("overlaps"))));
    Track walled = sound;
    walled.walls = smooth(oblongWith("", "walls: both\n")).track.walls;
    EXPECT_THAT(branchFaults(walled), testing::Contains(HasSubstr("wall stands across")));
}

TEST(Branches, JoinAtEveryLevelAcrossTheFirstCorner) {
    Layout layout = oblongWith("[branch Round]\n-200 0 0\n0 3 70\n200 0 0\n", "walls: both\n");
    layout.corners[0].bank = -6.0;
    for (int level = 0; level <= 10; ++level) {
        const Track track = smooth(layout, {.level = level}).track;
        EXPECT_THAT(branchFaults(track), IsEmpty()) << "level " << level;
        EXPECT_GT(track.branches[0].from, track.branches[0].to) << "level " << level;
    }
}

TEST(Branches, JoinsFollowTheLapWhenItIsMoved) {
    for (const double south : {-25.0, 25.0}) {
        Layout layout = oblongWith(kAcrossInfield);
        for (Corner& corner : layout.corners) {
            corner.position += glm::dvec3(0.0, 6.0, south);
        }
        EXPECT_THAT(branchFaults(smooth(layout).track), IsEmpty()) << south;
        EXPECT_THAT(problemsOfBranches(layout), testing::Each(testing::Field(&Problem::severity, Severity::Warning)));
    }
}

TEST(Branches, JoinFarFromTheOrigin) {
    Layout layout = oblongWith(kAcrossInfield);
    for (std::vector<Corner>* corners : {&layout.corners, &layout.branches[0].corners}) {
        for (Corner& corner : *corners) {
            corner.position += glm::dvec3(650'000.0, 400.0, -5'400'000.0);
        }
    }
    EXPECT_THAT(branchFaults(smooth(layout).track), IsEmpty());
}

TEST(Branches, KeepTheirCornersAttributes) {
    const SmoothedRoad road = smooth(oblongWith("[branch Leap]\nwidth: 8\n100 0 0\n200 0 -90 surface=dirt walls=left\n"
                                                "200 3 -140 gap\n200 1 -160 surface=ice\n200 0 -210\n100 0 -300\n"));
    EXPECT_THAT(branchFaults(road.track), IsEmpty());
    const Track& way = *road.track.branches[0].way;
    for (std::size_t span = 0; span < way.spans.size(); ++span) {
        const std::size_t corner = road.branches[0].cornerOfSpan[span];
        EXPECT_EQ(way.spans[span].gap, corner == 2);
        EXPECT_EQ(way.spans[span].hasLeftWall(), corner == 1);
        if (way.spans[span].gap) {
            const std::size_t lip = span * way.stepsPerSpan();
            EXPECT_LT(glm::distance(way.centre(lip), {200.0F, 3.0F, -140.0F}), 0.01F);
            EXPECT_LT(glm::distance(way.centre(lip + way.stepsPerSpan()), {200.0F, 1.0F, -160.0F}), 0.01F);
            EXPECT_NEAR(glm::distance(way.left(lip), way.right(lip)), 8.0, 0.01);
        }
    }
    EXPECT_THAT(road.track.branches[0].surface.parts,
                testing::ElementsAre(testing::Field(&MeshPart::material, Material::Asphalt),
                                     testing::Field(&MeshPart::material, Material::Dirt),
                                     testing::Field(&MeshPart::material, Material::Ice)));
}

TEST(Branches, ALaneThatIsMappedTooCloseIsEasedOutward) {
    const Layout layout = oblongWith("[branch Pits]\nkind: pit\n-350 0 0\n-280 0 2\n-200 0 6\n-100 0 8\n0 0 8\n"
                                     "100 0 8\n200 0 6\n280 0 2\n350 0 0\n");
    const Track track = smooth(layout).track;
    EXPECT_THAT(branchFaults(track), IsEmpty());
    EXPECT_THAT(problemsOfBranches(layout), IsEmpty());
    const Branch& lane = track.branches[0];
    ASSERT_TRUE(lane.pitLane);
    for (const double box : lane.pitLane.value_or(PitLane()).boxes) {
        EXPECT_NEAR(frameAt(*lane.way, box).leftEdge.z, 6.0 + 4.0, 0.5);
    }
}

TEST(Branches, WhatCannotBeJoinedNamesTheBranchAndACure) {
    const std::vector<std::pair<std::string, std::string>> cases = {
        {"200 0 0\n", "two corners"},
        {"200 0 0\n280 0 -150\n0 0 -150\n", "last corner is 144 m from the lap; move it"},
        {"-200 0 0\n0 0 1\n200 0 0\n", "never leaves the lap; add a corner"},
        {"200 0 0\n0 0 60\n-200 0 0\n", "list its corners in driving order"},
        {"200 0 0 gap\n280 0 -150\n200 0 -300\n", "gap where it joins"},
        {"200 0 0\n9000 0 -30000\n200 0 -300\n", "over the limit of 50 km"}};
    for (const auto& [corners, words] : cases) {
        const Error error =
            refusalOf(oblongWith("[branch Fine]\n-300 0 0\n-150 0 60\n0 0 0\n[branch Odd]\n" + corners));
        EXPECT_THAT(error.what(), AllOf(testing::StartsWith("branch 'Odd': "), HasSubstr(words)));
        EXPECT_EQ(error.place().branch, 1U);
        EXPECT_GT(error.place().line, 10);
    }
}

TEST(Branches, OnAStageTheyMustLeadForward) {
    const std::string stage = "closed: no\n0 0 0\n600 0 0 radius=80\n600 0 -200 radius=80\n0 0 -200\n[branch Cut]\n";
    EXPECT_THAT(branchFaults(smooth(layoutFrom(stage + "300 0 0\n300 0 -200\n")).track), IsEmpty());
    EXPECT_THAT(refusalOf(layoutFrom(stage + "300 0 -200\n300 0 0\n")).what(), HasSubstr("driving order"));
}

TEST(Branches, TwoMayLeaveOnOppositeSidesOfOnePlace) {
    const Layout layout = oblongWith("[branch A]\n-200 0 0\n0 0 60\n200 0 0\n[branch B]\n-200 0 0\n0 0 -60\n200 0 0\n");
    EXPECT_THAT(branchFaults(smooth(layout).track), IsEmpty());
    EXPECT_THAT(problemsOfBranches(layout), IsEmpty());
}

TEST(BranchChecks, PassingOverOrUnderTheLapNeedsHeadroom) {
    const auto problemsAt = [](const std::string& height) {
        return problemsOfBranches(
            oblongWith("[branch Over]\n-350 0 0\n-180 0 70\n0 " + height + " 0\n180 0 -70\n350 0 0\n"));
    };
    const auto isMeeting = [](const std::string& code, const std::string& words) {
        return AllOf(testing::Field(&Problem::code, code), testing::Field(&Problem::message, HasSubstr(words)));
    };
    EXPECT_THAT(problemsAt("0"), testing::ElementsAre(isMeeting("crossing", "branch 'Over': it crosses the lap")));
    EXPECT_THAT(problemsAt("2.5"), testing::ElementsAre(isMeeting("headroom", "own corner 3 and corner 1 of the lap")));
    EXPECT_THAT(problemsAt("6"), IsEmpty());
    EXPECT_THAT(problemsAt("-6"), IsEmpty());
}

TEST(BranchChecks, TwoBranchesThatCrossAreBothNamed) {
    const std::vector<Problem> problems =
        problemsOfBranches(oblongWith("[branch A]\n-250 0 0\n0 0 -150\n250 0 -220\n200 0 -300\n"
                                      "[branch B]\n200 0 0\n250 0 -80\n0 0 -150\n-250 0 -300\n"));
    const auto crossing = std::ranges::find(problems, "crossing", &Problem::code);
    ASSERT_NE(crossing, problems.end());
    EXPECT_THAT(crossing->message, HasSubstr("branch 'B': it crosses branch 'A' on the level"));
    EXPECT_EQ(crossing->place.branch, 1U);
    EXPECT_EQ(crossing->otherBranch, 0U);
}

TEST(BranchChecks, TheRoadChecksRunOnABranch) {
    const std::vector<Problem> problems =
        problemsOfBranches(oblongWith("[branch Thin]\n200 0 0\n280 0 -150 width=1.2\n200 0 -300\n"));
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems[0].code, "narrow");
    EXPECT_EQ(problems[0].place.corner, 1U);
    EXPECT_EQ(problems[0].place.line, 8);
}

TEST(PitLanes, TheReadyMadeOneHasABoxForEachSlotOnEitherSide) {
    for (const std::size_t side : kLeftAndRight) {
        const Layout layout = oblongWith("", side == kLeftSide ? "grid: 24\npit: left\n" : "grid: 24\npit: right\n");
        const Track track = smooth(layout).track;
        ASSERT_EQ(track.branches.size(), 1U);
        EXPECT_THAT(branchFaults(track), IsEmpty());
        EXPECT_THAT(problemsOfBranches(layout), IsEmpty());
        const PitLane lane = track.branches[0].pitLane.value_or(PitLane());
        ASSERT_EQ(lane.boxes.size(), 24U);
        EXPECT_EQ(lane.boxSide, side);
        EXPECT_NEAR(lane.speedLimit, 80.0 / 3.6, 1e-9);
        EXPECT_LT(lane.limitFrom, lane.boxes.front());
        EXPECT_GT(lane.limitTo, lane.boxes.back());
        EXPECT_EQ(frameAt(*track.branches[0].way, lane.boxes[0]).span.walls,
                  side == kLeftSide ? Walls::Right : Walls::Left);
    }
}

TEST(PitLanes, OnLandItHasNeitherWallNorKerbsOfItsOwn) {
    const Track track = smooth(oblongWith("", "ground: flat\ntheme: bare\npit: left\n")).track;
    EXPECT_THAT(branchFaults(track), IsEmpty());
    EXPECT_THAT(track.branches[0].way->walls.triangles, IsEmpty());
    EXPECT_THAT(track.branches[0].way->kerbs.triangles, IsEmpty());
}

TEST(PitLanes, OneThatIsTooShortForTheGridSaysSo) {
    const Layout layout =
        oblongWith("[branch Pits]\nkind: pit\nspeed-limit: 60\n-130 0 0\n0 0 25\n130 0 0\n", "grid: 30\n");
    const PitLane lane = smooth(layout).track.branches[0].pitLane.value_or(PitLane());
    EXPECT_NEAR(lane.speedLimit, 60.0 / 3.6, 1e-9);
    EXPECT_THAT(problemsOfBranches(layout),
                testing::ElementsAre(testing::Field(
                    &Problem::message, HasSubstr("room for " + std::to_string(lane.boxes.size()) + " boxes"))));
}

TEST(PitLanes, TurnedIntoABranchAndSavedItIsTheSameLane) {
    Layout layout = oblongWith(kAcrossInfield, "pit: right\nradius: 20\n");
    layout.corners[0].bank = 3.0;
    layout.corners[1].position.y = 12.0;
    Layout edited = layout;
    edited.branches.push_back(smooth(layout).branches.back().layout);
    edited.pit = PitSide::None;
    EXPECT_TRUE(smooth(layoutFrom(formatData(edited))).track == smooth(layout).track);
}

// An export for a simulator builds the road at a finer level than its own.
TEST(PitLanes, OneThatBarelyFitsIsFoundAtFinerLevelsToo) {
    const Layout layout =
        layoutFrom("ground: land\npit: left\n0 0 0\n220 0 0 14\n300 6 -90 14 -10\n180 9 -160\n-40 2 -110 radius=25\n");
    for (const int level : {4, 7, 8}) {
        EXPECT_EQ(smooth(layout, {.level = level, .roadOnly = true}).track.branches.size(), 1U) << level;
    }
}

TEST(PitLanes, ALapWithoutRoomSaysWhy) {
    EXPECT_THAT(refusalOf(layoutFrom("pit: left\n0 0 0\n60 0 0\n60 0 -40\n0 0 -40\n")).what(),
                AllOf(HasSubstr("no room for a pit lane to the left"), HasSubstr("too little plain road")));
    const std::string narrow =
        "0 0 0\n500 0 0 radius=12\n500 0 -34 radius=12\n-500 0 -34 radius=12\n-500 0 0 radius=12\n";
    EXPECT_THAT(refusalOf(layoutFrom("pit: left\n" + narrow)).what(),
                AllOf(HasSubstr("other road lies too close"), HasSubstr("try pit: right")));
    EXPECT_EQ(smooth(layoutFrom("pit: right\n" + narrow)).track.branches.size(), 1U);
}

} // namespace
} // namespace camber::test
