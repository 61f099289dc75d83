#include "smoother/mesher/roadside.hpp"
#include "smoother/mesher/sweep.hpp"

namespace camber::mesher {
namespace {

/// A box whose four faces have vertices of their own, for sharp edges.
struct WallSection {
    static constexpr Material kMaterial = Material::Wall;
    static constexpr std::uint32_t kPoints = 8;
    static constexpr std::array<std::uint32_t, 4> kFaces = {0, 2, 4, 6};
    static constexpr std::array<std::uint32_t, 4> kCap = {0, 2, 4, 6};

    const FinishedRoad& road;

    void lay(const Stretch& stretch, std::size_t row, const SectionVertices& out) const {
        constexpr std::array<float, kPoints> kU = {0.0F, 0.4F, 0.4F, 0.6F, 0.6F, 1.0F, 0.6F, 0.4F};
        const Mesh& surface = road.track.road;
        const std::size_t edge = road.track.vertexAt(row, edgeColumn(stretch.side));
        const glm::vec3& foot = surface.positions[edge];
        const glm::vec3& up = surface.normals[edge];
        const glm::vec3 outward = static_cast<float>(stretch.side) * road.rows[row].right;
        const glm::vec3 top = foot + kWallHeightMetres * up;
        const std::array<glm::vec3, 4> corners = {foot, top, top + kWallThicknessMetres * outward,
                                                  foot + kWallThicknessMetres * outward};
        const std::array<glm::vec3, 4> normals = {-outward, up, outward, -up};
        for (std::size_t point = 0; point < kPoints; ++point) {
            out.positions[point] = corners[(point + 1) / 2 % 4];
            out.normals[point] = normals[point / 2];
            out.uvs[point] = {kU[point], surface.uvs[edge].y};
        }
    }
};

} // namespace

Mesh layWalls(const FinishedRoad& road) {
    const Track& track = road.track;
    std::vector<Stretch> walls;
    findStretches(track, -1, walls, [&track](std::size_t step) { return track.spanOfStep(step).hasLeftWall(); });
    findStretches(track, 1, walls, [&track](std::size_t step) { return track.spanOfStep(step).hasRightWall(); });
    const WallSection section = {road};
    return Sweep(track, section, std::move(walls), {}).lay(road.doubtfulSteps, road.threads);
}

} // namespace camber::mesher
