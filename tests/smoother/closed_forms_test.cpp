#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/road_faults.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

namespace camber::test {
namespace {

constexpr double kTurn = 2.0 * std::numbers::pi;

/// Turns right, seen from above, and rises by `pitch` metres a radian.
Layout helixLayout(double radius, double pitch, int corners) {
    Layout layout;
    layout.closed = pitch == 0.0;
    for (int index = 0; index < corners; ++index) {
        const double angle = kTurn * index / 24.0;
        layout.corners.push_back({{radius * std::cos(angle), pitch * angle, radius * std::sin(angle)}});
    }
    return layout;
}

TEST(ClosedForms, PointsOnACircleGiveThatCircle) {
    const SmoothedRoad road = smooth(helixLayout(100.0, 0.0, 24), {.level = 5});
    const Track& track = road.track;
    for (std::size_t row = 0; row < track.rowCount(); ++row) {
        EXPECT_NEAR(glm::length(track.centre(row)), 100.0, 0.002);
        EXPECT_NEAR(glm::length(track.right(row)), 94.0, 0.002);
        EXPECT_NEAR(track.up(row).y, 1.0, 1e-6);
        EXPECT_NEAR(track.road.uvs[track.vertexAt(row, 2)].y, 52.0 * row / track.stepCount(), 0.01);
    }
    EXPECT_NEAR(track.length(), 100.0 * kTurn, 0.02);
    EXPECT_NEAR(road.minRadius, 100.0, 0.7);
    EXPECT_EQ(road.climb, 0.0);
}

TEST(ClosedForms, ABankedCircleIsAConeWithItsLeftEdgeRaised) {
    Layout layout = helixLayout(100.0, 0.0, 24);
    for (Corner& corner : layout.corners) {
        corner.bank = 30.0;
    }
    const Track track = smooth(layout).track;
    for (std::size_t vertex = 0; vertex < track.road.normals.size(); ++vertex) {
        const glm::dvec3 inward = -centreAt(track, vertex / 5) / 100.0;
        EXPECT_LT(degreesBetween(track.road.normals[vertex], 0.5 * inward + glm::dvec3(0, std::sqrt(0.75), 0)), 0.02);
        EXPECT_NEAR(track.left(vertex / 5).y, 3.0, 1e-4);
    }
}

TEST(ClosedForms, AHelixGivesAHelicoidWithItsOwnNormals) {
    constexpr double kPitch = 6.0;
    const Track track = smooth(helixLayout(30.0, kPitch, 72)).track;
    // The middle turn, which the straight ends do not reach.
    for (std::size_t vertex = track.vertexAt(24 * 16, 0); vertex < track.vertexAt(48 * 16, 0); ++vertex) {
        const glm::dvec3 at = track.road.positions[vertex];
        const double squared = at.x * at.x + at.z * at.z;
        EXPECT_NEAR(std::remainder(at.y / kPitch - std::atan2(at.z, at.x), kTurn), 0.0, 1e-3);
        EXPECT_LT(degreesBetween(track.road.normals[vertex], {kPitch * at.z / squared, 1.0, -kPitch * at.x / squared}),
                  0.05);
    }
}

TEST(ClosedForms, ACorkscrewsNormalsFollowItsTwistAndTheLapCloses) {
    const Track track = smooth(layoutFrom("0 0 0 8 0\n100 0 0 8 90\n200 0 0 8 180\n300 0 0 8 270\n400 0 0 8 360\n"
                                          "400 0 -200 8 360\n0 0 -200 8 360"),
                               {.level = 6})
                            .track;
    EXPECT_THAT(roadFaults(track), testing::IsEmpty());
    EXPECT_LT(track.up(128).y, -0.999F);
    for (std::size_t row = 1; row < track.stepCount(); ++row) {
        const glm::vec3 measured =
            glm::cross(track.right(row) - track.left(row), track.left(row + 1) - track.left(row - 1));
        EXPECT_LT(degreesBetween(track.road.normals[track.vertexAt(row, 0)], measured), 0.2) << row;
        EXPECT_TRUE(row < 256 || track.up(row).y > 0.9999F) << "the closing span does not unwind the turn";
    }
}

TEST(ClosedForms, LevelZeroIsThePolygonWithLimitedMitres) {
    const Track square = smooth(layoutFrom("0 0\n100 0\n100 100\n0 100"), {.level = 0}).track;
    EXPECT_EQ(square.length(), 400.0);
    EXPECT_LT(glm::distance(square.right(1), glm::vec3(106, 0, 6)), 1e-4F);
    EXPECT_NEAR(rowLengthAt(smooth(caseLayout("hairpin"), {.level = 0}).track, 1), 20.0, 1e-4);
}

TEST(ClosedForms, BendsTooLargeForASquareShrinkToMeet) {
    const SmoothedRoad road = smooth(layoutFrom("radius: 500\n0 0\n100 0\n100 100\n0 100"), {.level = 6});
    ASSERT_EQ(road.warnings.size(), 4U);
    EXPECT_EQ(road.warnings[0].code, "radius-shrunk");
    EXPECT_NEAR(road.minRadius, 50.0 / 1.29, 1.5);
    EXPECT_THAT(roadFaults(road.track), testing::IsEmpty());
}

TEST(ClosedForms, ScalingGivesTheLengthAskedForFromAnyUnit) {
    for (const char* text : {"0 0\n0.003 0\n0.002 0.001", "0 0\n9e6 0 radius=1e6\n9e6 5e6\n0 7e6"}) {
        const Track track = smooth(scaledToLength(layoutFrom(text), 2500.0)).track;
        EXPECT_NEAR(track.length(), 2500.0, 0.05);
        EXPECT_NEAR(rowLengthAt(track, 8), 12.0, 1e-3);
    }
}

} // namespace
} // namespace camber::test
