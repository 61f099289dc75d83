#include "smoother/smooth.hpp"
#include "tests/support/layouts.hpp"
#include "tests/support/sandbox.hpp"
#include "trackformat/data_file.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace camber::test {
namespace {

glm::vec3 areaVectorOf(const Mesh& mesh, const glm::uvec3& triangle) {
    const glm::vec3& corner = mesh.positions[triangle.x];
    return 0.5F * glm::cross(mesh.positions[triangle.y] - corner, mesh.positions[triangle.z] - corner);
}

/// By the divergence theorem: right only if the surface is closed and faces outward.
double volumeOf(const Mesh& mesh) {
    double volume = 0.0;
    for (const glm::uvec3& triangle : mesh.triangles) {
        volume += glm::dot(mesh.positions[triangle.x], areaVectorOf(mesh, triangle)) / 3.0;
    }
    return volume;
}

TEST(Roadside, WallsAreClosedBoxesOnTheSidesAskedFor) {
    const Track track = smooth(layoutFrom("closed: no\n10 3 0 walls=left\n110 3 0\n200 3 0 walls=both gap\n"
                                          "220 3 0 walls=right\n270 3 0"))
                            .track;
    EXPECT_NEAR(volumeOf(track.walls), 150.0 * kWallHeightMetres * kWallThicknessMetres, 0.01);
    for (const glm::vec3& position : track.walls.positions) {
        EXPECT_TRUE(position.x <= 110.0F ? position.z <= -6.0F : position.x >= 220.0F && position.z >= 6.0F);
    }
}

TEST(Roadside, TheUndersideClosesTheRoadAtEndsAndGaps) {
    const Track track = smooth(layoutFrom("closed: no\n10 3 0\n110 3 0 gap\n130 3 0\n180 3 0")).track;
    const double section = (12.0 + 6.0) / 2.0 * 0.9;
    EXPECT_NEAR(volumeOf(track.road) + volumeOf(track.underside), 150.0 * section, 0.1);
}

TEST(Roadside, KerbsLieJustAboveTheEdgesOfAsphaltBendsOnly) {
    Layout layout = caseLayout("stadium");
    const Track track = smooth(layout).track;
    ASSERT_FALSE(track.kerbs.positions.empty());
    for (const glm::vec3& position : track.kerbs.positions) {
        EXPECT_TRUE(position.x < 70.0F || position.x > 530.0F);
        EXPECT_NEAR(position.y, 0.02F, 1e-6F);
    }
    layout.surface = Surface::Dirt;
    EXPECT_TRUE(smooth(layout).track.kerbs == Mesh{});
}

TEST(Roadside, StuntsHaveNoKerbs) {
    const Track track = smooth(readData(sourcePath("samples/tracks/track08.data")).layout).track;
    ASSERT_FALSE(track.kerbs.normals.empty());
    for (const glm::vec3& normal : track.kerbs.normals) {
        ASSERT_GT(normal.y, 0.6F);
    }
}

TEST(Roadside, TheUndersideSkipsRowsButKeepsToTheEdge) {
    const Track track = smooth(longLayout(40), {.level = 6}).track;
    const Buffer<glm::vec3>& hull = track.underside.positions;
    EXPECT_LT(hull.size() / 4, track.rowCount() / 4);
    for (std::size_t row = 0, next = 4; row < track.stepCount(); ++row) {
        next += track.right(row) == hull[next] ? 4 : 0;
        const glm::vec3 along = glm::normalize(hull[next] - hull[next - 4]);
        ASSERT_LT(glm::length(glm::cross(track.right(row) - hull[next - 4], along)), 0.031F) << row;
    }
}

TEST(Roadside, TrianglesFaceTheirNormals) {
    Layout layout = longLayout(60);
    layout.walls = Walls::Both;
    const Track track = smooth(layout).track;
    for (const Mesh* mesh : {&track.kerbs, &track.walls, &track.underside}) {
        ASSERT_FALSE(mesh->triangles.empty());
        for (const glm::uvec3& triangle : mesh->triangles) {
            ASSERT_GT(glm::dot(glm::normalize(areaVectorOf(*mesh, triangle)), mesh->normals[triangle.x]), 0.8F);
        }
    }
}

TEST(Roadside, NoTriangleIsWithoutAreaInAHairpin) {
    Layout layout = caseLayout("hairpin");
    layout.walls = Walls::Both;
    const Track track = smooth(layout).track;
    for (const Mesh* mesh : {&track.kerbs, &track.walls, &track.underside}) {
        for (const glm::uvec3& triangle : mesh->triangles) {
            ASSERT_GT(glm::length(areaVectorOf(*mesh, triangle)), 0.0F);
        }
    }
}

TEST(Roadside, EachSurfaceIsOnePartOfTheRoad) {
    const Track track =
        smooth(layoutFrom("0 0 surface=ice\n200 0\n200 200 surface=ice\n0 200 gap\n0 150"), {.level = 2}).track;
    EXPECT_THAT(track.road.parts,
                testing::ElementsAre(MeshPart{Material::Asphalt, 0, 64}, MeshPart{Material::Ice, 64, 64}));
}

} // namespace
} // namespace camber::test
