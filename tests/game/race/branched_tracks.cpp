#include "tests/game/race/branched_tracks.hpp"

#include "smoother/checks/checks.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/seeded_branches.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace camber::test {

void forSeededBranches(const std::function<void(const TrackPtr&, unsigned)>& test) {
    const unsigned seeds = numberFromEnvironment("CAMBER_BRANCH_SEEDS", 9);
    unsigned joined = 0;
    for (unsigned seed = seeds; seed < 2 * seeds; ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        TrackPtr track;
        try {
            const Layout layout = layoutWithBranch(seed);
            SmoothedRoad road = smooth(layout);
            if (std::ranges::count(findProblems(layout, road), Severity::Error, &Problem::severity) > 0) {
                continue;
            }
            track = std::make_shared<const Track>(std::move(road.track));
        } catch (const Error&) {
            continue;
        }
        ++joined;
        test(track, seed);
    }
    EXPECT_GT(joined, seeds / 2);
}

} // namespace camber::test
