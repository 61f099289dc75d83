#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"
#include "tests/support/roads.hpp"
#include "trackformat/row_geometry.hpp"

#include <gtest/gtest.h>

#include <random>

namespace camber::test {
namespace {

constexpr int kFineLevel = 7;
constexpr std::size_t kFineSteps = 1U << static_cast<unsigned>(kFineLevel);

/// m in plan from the chord of a span to its furthest row.
double bowOf(const Track& track, std::size_t span) {
    const auto planOf = [&](std::size_t row) {
        return glm::dvec2(track.centre(row % track.rowCount()).x, track.centre(row % track.rowCount()).z);
    };
    const std::size_t first = span * track.stepsPerSpan();
    const glm::dvec2 along = glm::normalize(planOf(first + track.stepsPerSpan()) - planOf(first));
    double bow = 0.0;
    for (std::size_t row = first; row <= first + track.stepsPerSpan(); ++row) {
        const glm::dvec2 offset = planOf(row) - planOf(first);
        bow = std::max(bow, std::abs(offset.x * along.y - offset.y * along.x));
    }
    return bow;
}

double tightestRadiusOf(const Track& track) {
    double curvature = 0.0;
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        curvature = std::max(curvature, std::abs(curvatureAt(track, row)));
    }
    return 1.0 / curvature;
}

TEST(Straights, ASpanThatWouldBowIsExactlyStraightAndStillClimbsSmoothly) {
    const std::string rest = "\n420 8 0\n500 6 -190\n180 9 -260\n-40 2 -210\n";
    EXPECT_GT(bowOf(*roadFrom("0 0 0" + rest, kFineLevel), 0), 20.0);
    const TrackPtr track = roadFrom("0 0 0 straight" + rest, kFineLevel);
    EXPECT_LT(bowOf(*track, 0), 1e-3);
    const auto slopeOf = [&](std::size_t step) {
        return (track->centre(step + 1).y - track->centre(step).y) /
               (track->distances[step + 1] - track->distances[step]);
    };
    EXPECT_NEAR(slopeOf(kFineSteps - 1), slopeOf(kFineSteps), 2e-3);
    EXPECT_NEAR(slopeOf(track->stepCount() - 1), slopeOf(0), 2e-3);
}

TEST(Straights, CurvatureBuildsUpFromNothingAtBothEnds) {
    const TrackPtr track = roadFrom("0 0 0 straight\n420 0 0\n500 0 -190\n180 0 -260\n-40 0 -210\n", kFineLevel);
    const double sharpest = 1.0 / tightestRadiusOf(*track);
    EXPECT_LT(std::abs(curvatureAt(*track, kFineSteps + 1)), 0.2 * sharpest);
    EXPECT_LT(std::abs(curvatureAt(*track, track->stepCount() - 1)), 0.2 * sharpest);
}

TEST(Straights, TwoOppositeStraightsMakeAStadium) {
    const TrackPtr track = roadFrom("0 0 straight\n400 0\n400 100 straight\n0 100\n", kFineLevel);
    EXPECT_LT(std::max(bowOf(*track, 0), bowOf(*track, 2)), 1e-3);
    EXPECT_GT(tightestRadiusOf(*track), 30.0); // A half circle, with no entries, would have 50 m.
}

TEST(Straights, TwoThatMeetAtAnAngleAreJoinedByABend) {
    const SmoothedRoad road = smooth(layoutFrom("0 0 straight\n300 0 straight\n300 40 straight\n0 40 straight\n"));
    EXPECT_TRUE(road.warnings.empty());
    EXPECT_GT(tightestRadiusOf(road.track), 12.0);
}

TEST(Straights, OnAnyClickedLayoutTheyGiveASoundRoadOrAMessage) {
    int roads = 0;
    constexpr unsigned kSeeds = 100;
    for (unsigned seed = 0; seed < kSeeds; ++seed) {
        Layout layout = clickedLayout(seed);
        std::mt19937 random(seed);
        for (Corner& corner : layout.corners) {
            corner.straight = random() % 3 == 0;
        }
        try {
            EXPECT_EQ(roadFaults(smooth(layout).track), std::vector<std::string>()) << seed;
            ++roads;
        } catch (const Error& error) {
            EXPECT_NE(std::string(error.what()).find("corner"), std::string::npos) << seed;
        }
    }
    EXPECT_GT(roads, 0.9 * kSeeds);
}

} // namespace
} // namespace camber::test
