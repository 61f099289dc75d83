// Each file in tests/cases says in its comment what it expects.
#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"
#include "tests/support/roads.hpp"
#include "tests/support/sandbox.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<int> warnedLines(const SmoothedRoad& road) {
    std::vector<int> lines;
    lines.reserve(road.warnings.size());
    for (const Warning& warning : road.warnings) {
        lines.push_back(warning.place.line);
    }
    return lines;
}

glm::dvec3 stepFrom(const Track& track, std::size_t row) {
    return centreAt(track, row + 1) - centreAt(track, row);
}

double sharpestStepDegrees(const Track& track) {
    double sharpest = 0.0;
    for (std::size_t row = 1; row < track.stepCount(); ++row) {
        sharpest = std::max(sharpest, degreesBetween(stepFrom(track, row - 1), stepFrom(track, row)));
    }
    return sharpest;
}

void expectHeightsWithin(const Track& track, float lowest, float highest) {
    for (const glm::vec3& position : track.road.positions) {
        ASSERT_GE(position.y, lowest - 1e-6F);
        ASSERT_LE(position.y, highest + 1e-6F);
    }
}

TEST(Cases, AllAreSoundAtEveryLevel) {
    int count = 0;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(sourcePath("tests/cases"))) {
        ++count;
        for (int level = 0; level <= 10; ++level) {
            EXPECT_THAT(roadFaults(*caseRoad(file.stem().string(), level)), IsEmpty()) << file << " at level " << level;
        }
    }
    EXPECT_GE(count, 12);
}

TEST(Cases, DoubleClicksGiveThePlainSquareAndAWarningEach) {
    const SmoothedRoad road = smooth(caseLayout("double-click"));
    EXPECT_TRUE(road.track == smooth(layoutFrom("0 0\n200 0\n200 200\n0 200")).track);
    EXPECT_THAT(warnedLines(road), ElementsAre(6, 9));
    EXPECT_THAT(road.keptCorners, ElementsAre(0, 1, 3, 4));
}

TEST(Cases, RepeatedPointsGiveThePlainRectangleAndOneWarning) {
    const SmoothedRoad road = smooth(caseLayout("repeated-points"));
    EXPECT_TRUE(road.track == smooth(layoutFrom("0 0\n100 0\n100 60\n0 60")).track);
    EXPECT_THAT(warnedLines(road), ElementsAre(6));
}

TEST(Cases, TheFigureOfEightCrossesItselfEightMetresApart) {
    const Track track = *caseRoad("figure-eight", 4);
    EXPECT_EQ(centreAt(track, 4 * track.stepsPerSpan()) - centreAt(track, 0), glm::dvec3(0, 8, 0));
    expectHeightsWithin(track, 0.0F, 8.0F);
}

TEST(Cases, TheHairpinIsNamedAndKeepsItsOuterHalf) {
    const SmoothedRoad road = smooth(caseLayout("hairpin"));
    ASSERT_EQ(road.warnings.size(), 1U);
    EXPECT_THAT(road.warnings[0].message, testing::HasSubstr("corner 2 "));
    const Track& track = road.track;
    EXPECT_EQ(track.left(15), track.left(17)) << "the rows fan out from one point";
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        EXPECT_NEAR(glm::distance(track.centre(row), track.right(row)), 5.0, 1e-4);
    }
}

TEST(Cases, AHairpinThatNarrowsHasNoNotchInItsEdge) {
    const Track track =
        smooth(layoutFrom("up: z\nclosed: no\n0 0 0 26\n100 0 0 26\n112 8 0 25\n108 22 0 14\n80 80 0 12")).track;
    int waiting = 0;
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        waiting += track.left(row) == track.left(row + 1) ? 1 : 0;
        EXPECT_GE(glm::distance(track.centre(row), track.left(row)),
                  0.99F * glm::distance(track.centre(row), track.right(row)));
    }
    EXPECT_GT(waiting, 0);
}

TEST(Cases, TheLipIsAsSteepAsItsChordWhereverTheLandingIs) {
    Layout layout = caseLayout("jump");
    const Track track = smooth(layout).track;
    EXPECT_GE(degreesBetween(stepFrom(track, 31), {1, 0, 0}), 8.5);
    EXPECT_GT(stepFrom(track, 31).y, 0.0);
    layout.corners[3].position = {260, -25, 12};
    const Track moved = smooth(layout).track;
    EXPECT_EQ(stepFrom(moved, 31), stepFrom(track, 31));
    EXPECT_EQ(moved.up(32), track.up(32));
    EXPECT_LT(degreesBetween(stepFrom(moved, 37), {40, -28, 12}), 0.01) << "a gap's rows lie on its chord";
}

TEST(Cases, TheLoopTurnsOverSmoothlyAndComesOutLevel) {
    const Track track = *caseRoad("loop", 4);
    for (std::size_t row = 0; row < track.stepCount(); ++row) {
        EXPECT_LT(degreesBetween(track.up(row), track.up(row + 1)), 5.0) << row;
        EXPECT_GT(track.right(row).z - track.left(row).z, 7.5F) << row;
    }
    EXPECT_LT(track.up(7 * track.stepsPerSpan()).y, -0.99F);
    EXPECT_GT(track.up(track.stepCount()).y, 0.9999F);
}

TEST(Cases, ALapMayStartAtTheTopOfALoop) {
    Layout layout = caseLayout("loop");
    layout.closed = true;
    layout.corners.insert(layout.corners.end(), {{{250, 0, 200}}, {{-350, 0, 200}}});
    std::rotate(layout.corners.begin(), layout.corners.begin() + 7, layout.corners.end());
    const Track track = smooth(layout).track;
    EXPECT_THAT(roadFaults(track), IsEmpty());
    EXPECT_LT(track.up(0).y, -0.99F);
    EXPECT_GT(track.up(7 * track.stepsPerSpan()).y, 0.9999F);
}

TEST(Cases, ThePlateauNeverOvershoots) {
    expectHeightsWithin(*caseRoad("plateau", 8), 0.0F, 15.0F);
}

TEST(Cases, TheRampNeverOvershootsAndItsSlopeHasNoJump) {
    expectHeightsWithin(*caseRoad("ramp", 8), 0.0F, 5.0F);
    EXPECT_LT(sharpestStepDegrees(*caseRoad("ramp", 4)), 1.5);
    EXPECT_LT(sharpestStepDegrees(*caseRoad("ramp", 8)), 0.1) << "a jump in slope would not shrink with the step";
}

TEST(Cases, RoundedCornersKeepTheirStraightsAndRadii) {
    const Track track = *caseRoad("rounded", 8);
    // A right-angled bend of this kind leaves its straights 1.29 radii from the corner.
    std::array<double, 4> tightest = {1e9, 1e9, 1e9, 1e9};
    for (std::size_t row = 0; row + 8 < track.rowCount(); ++row) {
        const glm::dvec3 at = centreAt(track, row + 4);
        if (at.x > 39.0 && at.x < 161.0) {
            EXPECT_NEAR(at.z, at.z > -50.0 ? 0.0 : -100.0, 0.01);
        } else if (at.z < -39.0 && at.z > -61.0) {
            EXPECT_NEAR(at.x, at.x < 100.0 ? 0.0 : 200.0, 0.01);
        }
        const glm::dvec3 in = at - centreAt(track, row);
        const glm::dvec3 out = centreAt(track, row + 8) - at;
        const double radius =
            glm::length(in) * glm::length(out) * glm::length(in + out) / (2 * glm::length(glm::cross(in, out)));
        double& bend = tightest[(row + 132) / 256 % 4];
        bend = std::min(bend, radius);
    }
    const auto near = [](double radius) { return testing::DoubleNear(radius, 0.03 * radius); };
    EXPECT_THAT(tightest, ElementsAre(near(30), near(15), near(30), near(30)));
}

TEST(Cases, ADescendingBendDoesNotLean) {
    const Track track = *caseRoad("spiral-down", 6);
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        EXPECT_EQ(track.left(row).y, track.right(row).y);
    }
}

TEST(Cases, TheStadiumsSidesAreStraight) {
    const Track track = *caseRoad("stadium", 8);
    int onStraights = 0;
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        const glm::dvec3 at = centreAt(track, row);
        if (at.x >= 60.0 && at.x <= 540.0) {
            ++onStraights;
            EXPECT_NEAR(at.z, track.centre(row < 512 ? 128 : 640).z, 0.01);
        }
    }
    EXPECT_GT(onStraights, 10);
}

TEST(Cases, BothLegsOfTheSwitchbackAreTheRightWayUp) {
    for (const int level : {2, 4, 8}) {
        const Track track = *caseRoad("switchback", level);
        for (std::size_t row = 0; row < track.rowCount(); ++row) {
            EXPECT_GT(track.up(row).y, track.centre(row).x < 90.0F ? 0.9F : 0.0F) << row;
        }
    }
}

} // namespace
} // namespace camber::test
