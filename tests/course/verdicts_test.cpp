// The checks' verdicts against the robot's laps. CAMBER_LAYOUTS=1000 runs the full measure, and CAMBER_FIRST_SEED
// chooses other layouts.

#include "game/files/car_file.hpp"
#include "game/race/robot_lap.hpp"
#include "smoother/checks/checks.hpp"
#include "tests/course/random_layouts.hpp"
#include "tests/support/environment.hpp"
#include "tests/support/layouts.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

namespace camber::test {
namespace {

#ifdef CAMBER_SANITIZE
constexpr unsigned kQuickCount = 60;
#else
constexpr unsigned kQuickCount = 200;
#endif

/// Few layouts have an error, so this many times as many are searched for those.
constexpr unsigned kSearchForErrors = 6;

bool robotLaps(const Track& track) {
    static const CarSetup kCar = {defaultCar().spec};
    return driveRobotLap(std::make_shared<const Track>(track), kCar).seconds.has_value();
}

/// A car may well drive over a crossing or an overlap.
bool stopsACar(const Problem& problem) {
    return problem.severity == Severity::Error && problem.code != "crossing" && problem.code != "overlap";
}

struct Tally {
    unsigned layouts = 0;
    unsigned lapped = 0;
    std::string lappedSeeds;
    std::string failedSeeds;

    void add(unsigned seed, bool isLapped) {
        ++layouts;
        lapped += isLapped ? 1 : 0;
        (isLapped ? lappedSeeds : failedSeeds) += fmt::format(" {}", seed);
    }
};

TEST(Verdicts, TheRobotLapsWhatPassesAndNotWhatHasAnError) {
    const unsigned first = numberFromEnvironment("CAMBER_FIRST_SEED", 0);
    const unsigned count = numberFromEnvironment("CAMBER_LAYOUTS", kQuickCount);
    Tally passed;
    Tally warned;
    Tally refused;
    for (unsigned seed = first; seed < first + kSearchForErrors * count; ++seed) {
        const Layout layout = randomLayout(seed);
        const SmoothedRoad road = smooth(layout);
        const std::vector<Problem> problems = findProblems(layout, road);
        Tally& tally = problems.empty() ? passed : std::ranges::any_of(problems, stopsACar) ? refused : warned;
        if (seed < first + count || &tally == &refused) {
            tally.add(seed, robotLaps(road.track));
        }
    }
    fmt::print("The robot laps {} of {} layouts that pass, {} of {} with warnings, and {} of {} with errors\n",
               passed.lapped, passed.layouts, warned.lapped, warned.layouts, refused.lapped, refused.layouts);
    EXPECT_GE(passed.lapped, 0.98 * passed.layouts) << "seeds" << passed.failedSeeds;
    EXPECT_LE(refused.lapped, 0.05 * refused.layouts) << "seeds" << refused.lappedSeeds;
    EXPECT_GT(refused.layouts, 0U);
    EXPECT_GT(passed.layouts, count / 8) << "the checks warn of nearly everything";
}

TEST(Verdicts, AJumpIsWarnedOfIfTheDefaultCarIsTooSlowForIt) {
    for (const int metres : {30, 50, 85}) {
        const Layout layout =
            layoutFrom(fmt::format("closed: no\nup: y\n-300 0 0\n0 0 0\n20 3 0 gap\n{} 0 0\n400 0 0\n", 20 + metres));
        const SmoothedRoad road = smooth(layout);
        EXPECT_EQ(robotLaps(road.track), metres < 85) << metres;
        EXPECT_EQ(findProblems(layout, road).empty(), metres < 85) << metres;
    }
}

TEST(Verdicts, TheRobotTakesASharpCornerUnlessItIsAnError) {
    for (const char* corners :
         {"width: 4\n0 0 0\n60 0 0 radius=2.5\n60 0 -60\n", "width: 2.5\n0 0 0\n60 0 0 radius=1.5\n0 0 -20\n"}) {
        const Layout layout = layoutFrom(std::string("closed: no\n") + corners);
        const SmoothedRoad road = smooth(layout);
        EXPECT_EQ(robotLaps(road.track), layout.width == 4.0);
        EXPECT_EQ(std::ranges::any_of(findProblems(layout, road), stopsACar), layout.width != 4.0);
    }
}

} // namespace
} // namespace camber::test
