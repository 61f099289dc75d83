#include "smoother/checks/checks.hpp"
#include "tests/support/branch_faults.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/seeded_branches.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>

namespace camber::test {
namespace {

TEST(SeededBranches, EachGivesASoundMeshOrAMessageAndMostAMesh) {
    const unsigned first = numberFromEnvironment("CAMBER_FIRST_SEED", 1);
    const unsigned count = numberFromEnvironment("CAMBER_BRANCHES", 40);
    unsigned meshes = 0;
    for (unsigned seed = first; seed < first + count; ++seed) {
        Layout layout = layoutWithBranch(seed);
        layout.walls = seed % 2 == 0 ? Walls::Both : Walls::None;
        layout.level = seed % 4 == 3 ? static_cast<int>(seed / 4 % 8) : kDefaultLevel;
        try {
            const SmoothedRoad road = smooth(layout);
            EXPECT_THAT(branchFaults(road.track), testing::IsEmpty()) << "seed " << seed << ", level " << *layout.level;
            if (meetsLapBetweenJoins(road.track, road.track.branches[0])) {
                EXPECT_TRUE(std::ranges::any_of(
                    findProblems(layout, road),
                    [](const Problem& problem) { return problem.place.branch && problem.otherCorner; }))
                    << "seed " << seed;
            } else {
                ++meshes;
            }
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::ContainsRegex("^branch 'Seeded': .+; .+")) << "seed " << seed;
            EXPECT_EQ(error.place().branch, 0U);
            std::cout << "seed " << seed << ", level " << *layout.level << ": " << error.what() << '\n';
        }
    }
    std::cout << meshes << " of " << count << " gave a mesh that keeps off the lap\n";
    EXPECT_GE(meshes, 0.9 * count);
}

TEST(SeededBranches, ThinTipsBesideKinksAreSound) {
    for (const auto& [seed, level] : {std::pair(5343U, 7), {5735U, 1}}) {
        EXPECT_THAT(branchFaults(smooth(layoutWithBranch(seed), {.level = level}).track), testing::IsEmpty()) << seed;
    }
}

TEST(SeededBranches, ATipThatWouldJoltAWheelIsRefused) {
    EXPECT_THAT(errorOf([] { (void)smooth(layoutWithBranch(5932)); }).what(), testing::HasSubstr("bends too sharply"));
}

} // namespace
} // namespace camber::test
