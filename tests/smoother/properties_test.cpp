#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"
#include "trackformat/row_geometry.hpp"
#include "trackformat/trk_file.hpp"

#include <glm/gtc/quaternion.hpp>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

bool hasHairpin(const SmoothedRoad& road) {
    return std::ranges::find(road.warnings, "hairpin", &Warning::code) != road.warnings.end();
}

/// How many of the seeded layouts have a road. The rest must name a corner, and no road may have a fault.
unsigned countSoundRoads(unsigned seeds, int level) {
    unsigned sound = 0;
    for (unsigned seed = 0; seed < seeds; ++seed) {
        try {
            EXPECT_THAT(roadFaults(smooth(clickedLayout(seed), {.level = level}).track), testing::IsEmpty())
                << "seed " << seed << " at level " << level;
            ++sound;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::ContainsRegex("corner [0-9]+"));
        }
    }
    return sound;
}

TEST(Properties, NearlyEveryClickedLayoutHasASoundRoad) {
    const unsigned sound = countSoundRoads(1000, 4);
    RecordProperty("sound_of_1000", static_cast<int>(sound));
    EXPECT_GE(sound, 980U);
}

TEST(Properties, NoLevelGivesAFaultyRoad) {
    for (const int level : {0, 1, 2, 7}) {
        EXPECT_GE(countSoundRoads(level < 7 ? 200 : 40, level), level < 7 ? 180U : 38U) << "level " << level;
    }
}

/// A hairpin moves one half of a row, or each in its own way, so the halves no longer mirror each other.
bool wasMoved(const Track& track, std::size_t row) {
    return glm::distance(0.5F * (track.left(row) + track.right(row)), track.centre(row)) > 2e-4F;
}

TEST(Properties, TheRoadMeetsEveryPlainCornerWithItsWidthAndBank) {
    std::size_t corners = 0;
    std::size_t moved = 0;
    for (unsigned seed = 0; seed < 200; ++seed) {
        const Layout layout = clickedLayout(seed);
        const SmoothedRoad road = smooth(layout, {.level = 3, .roadOnly = true});
        corners += road.keptCorners.size();
        for (std::size_t k = 0; k < road.keptCorners.size(); ++k) {
            const Corner& corner = layout.corners[road.keptCorners[k]];
            EXPECT_TRUE(corner.radius || glm::distance(centreAt(road.track, 8 * k), corner.position) < 1e-3) << seed;
            EXPECT_NEAR(widthAt(road.track, 8 * k), layout.widthAt(corner), 0.01) << seed;
            if (wasMoved(road.track, 8 * k)) {
                EXPECT_TRUE(hasHairpin(road)) << seed;
                ++moved;
            } else {
                EXPECT_NEAR(rowLengthAt(road.track, 8 * k), layout.widthAt(corner), 1e-3) << seed;
                EXPECT_NEAR(bankAt(road.track, 8 * k), corner.bank, 0.01) << seed;
            }
        }
    }
    RecordProperty("moved", std::to_string(moved) + " of " + std::to_string(corners));
    EXPECT_LT(moved, corners / 4);
}

TEST(Properties, AStoredRoadOfOneWidthHasItAtEveryRowAndLevel) {
    int moved = 0;
    for (unsigned seed = 0; seed < 100; ++seed) {
        Layout layout = clickedLayout(seed);
        for (Corner& corner : layout.corners) {
            corner.width.reset();
        }
        for (const int level : {0, 2, 4}) {
            const Track track = parseTrk(formatTrk(smooth(layout, {.level = level, .roadOnly = true}).track));
            for (std::size_t row = 0; row < track.rowCount(); ++row) {
                moved += wasMoved(track, row) ? 1 : 0;
                ASSERT_NEAR(widthAt(track, row), layout.width, 0.02)
                    << "seed " << seed << ", level " << level << ", row " << row;
            }
        }
    }
    EXPECT_GT(moved, 1000);
}

TEST(Properties, HeightWidthAndBankStayBetweenTheirCorners) {
    const Track track = smooth(longLayout(300), {.level = 5}).track;
    const auto expectBetween = [](double value, double from, double to) {
        EXPECT_GE(value, std::min(from, to) - 2e-3);
        EXPECT_LE(value, std::max(from, to) + 2e-3);
    };
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        const std::size_t from = row / 32 * 32;
        expectBetween(track.centre(row).y, track.centre(from).y, track.centre(from + 32).y);
        expectBetween(rowLengthAt(track, row), rowLengthAt(track, from), rowLengthAt(track, from + 32));
        expectBetween(bankAt(track, row), bankAt(track, from), bankAt(track, from + 32));
    }
}

TEST(Properties, MovingOrTurningTheLayoutMovesOrTurnsTheRoad) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        const glm::dquat turn = glm::angleAxis(0.37 * seed, glm::dvec3(0, 1, 0));
        const glm::dvec3 shift = seed % 2 == 0 ? glm::dvec3(31, -7, 12) : glm::dvec3(512'345.6, 800, -5'432'109.8);
        Layout layout = clickedLayout(seed);
        const SmoothedRoad before = smooth(layout);
        for (Corner& corner : layout.corners) {
            corner.position = turn * corner.position + shift;
        }
        const Track after = smooth(layout).track;
        double furthest = 0.0;
        for (std::size_t vertex = 0; vertex < after.road.positions.size(); ++vertex) {
            const glm::dvec3 expected =
                turn * (before.track.origin + glm::dvec3(before.track.road.positions[vertex])) + shift;
            furthest =
                std::max(furthest, glm::distance(after.origin + glm::dvec3(after.road.positions[vertex]), expected));
        }
        EXPECT_LT(furthest, hasHairpin(before) ? 0.02 : 0.001) << "seed " << seed;
    }
}

TEST(Properties, TheThreadCountChangesNoByte) {
    Layout layout = longLayout(2500);
    layout.walls = Walls::Left;
    layout.corners[700].position.x += 80.0;
    layout.corners[1900].gap = true;
    const SmoothedRoad single = smooth(layout, {.threads = 1});
    EXPECT_TRUE(hasHairpin(single));
    for (const unsigned threads : {2U, 7U}) {
        EXPECT_TRUE(formatTrk(smooth(layout, {.threads = threads}).track) == formatTrk(single.track));
    }
}

TEST(Properties, TheJudgeNoticesFoldsAndHoles) {
    const Track sound = smooth(caseLayout("stadium")).track;
    Track folded = sound;
    std::swap(folded.road.triangles[9].x, folded.road.triangles[9].y);
    EXPECT_THAT(roadFaults(folded), testing::Contains(testing::HasSubstr("folded")));
    Track holed = sound;
    holed.road.triangles.pop_back();
    EXPECT_THAT(roadFaults(holed), testing::Contains(testing::HasSubstr("hole")));
}

} // namespace
} // namespace camber::test
