#include "smoother/smooth.hpp"
#include "tests/support/branch_faults.hpp"
#include "tests/support/seeded_branches.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>

namespace camber::test {
namespace {

unsigned numberFrom(const char* variable, unsigned otherwise) {
    const char* text = std::getenv(variable);
    return text != nullptr ? static_cast<unsigned>(std::stoul(text)) : otherwise;
}

TEST(SeededBranches, EachGivesASoundMeshOrAMessageAndMostAMesh) {
    const unsigned first = numberFrom("CAMBER_FIRST_SEED", 1);
    const unsigned count = numberFrom("CAMBER_BRANCHES", 30);
    unsigned meshes = 0;
    for (unsigned seed = first; seed < first + count; ++seed) {
        Layout layout = layoutWithBranch(seed);
        layout.walls = seed % 2 == 0 ? Walls::Both : Walls::None;
        layout.level = seed % 4 == 3 ? static_cast<int>(seed / 4 % 8) : kDefaultLevel;
        try {
            EXPECT_THAT(branchFaults(smooth(layout).track), testing::IsEmpty())
                << "seed " << seed << ", level " << *layout.level;
            ++meshes;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::ContainsRegex("^branch 'Seeded': .+; .+")) << "seed " << seed;
            EXPECT_EQ(error.place().branch, 0U);
            std::cout << "seed " << seed << ", level " << *layout.level << ": " << error.what() << '\n';
        }
    }
    std::cout << meshes << " of " << count << " gave a mesh\n";
    EXPECT_GE(meshes, 0.9 * count);
}

} // namespace
} // namespace camber::test
