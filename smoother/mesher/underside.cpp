#include "smoother/mesher/roadside.hpp"
#include "smoother/mesher/sweep.hpp"

namespace camber::mesher {
namespace {

constexpr float kDeepestMetres = 0.9F;
constexpr float kDepthPerHalfWidth = 0.15F;

/// A shallow hull from the right edge round to the left.
struct UndersideSection {
    static constexpr Material kMaterial = Material::Underside;
    static constexpr std::uint32_t kPoints = 4;
    static constexpr std::array<std::uint32_t, 3> kFaces = {0, 1, 2};
    static constexpr std::array<std::uint32_t, 4> kCap = {0, 1, 2, 3};

    const FinishedRoad& road;

    void lay(const Stretch& /*stretch*/, std::size_t index, const SectionVertices& out) const {
        constexpr std::array<int, kPoints> kColumns = {kAcross - 1, kAcross - 2, 1, 0};
        constexpr std::array<float, kPoints> kDepths = {0.0F, 1.0F, 1.0F, 0.0F};
        constexpr std::array<float, kPoints> kNormalsRight = {0.6F, 0.28F, -0.28F, -0.6F};
        constexpr std::array<float, kPoints> kNormalsDown = {0.8F, 0.96F, 0.96F, 0.8F};
        const Mesh& surface = road.track.road;
        const Row& row = road.rows[index];
        const glm::vec3 down = -row.up();
        const float depth = std::min(kDeepestMetres, kDepthPerHalfWidth * row.halfWidth);
        for (std::size_t point = 0; point < kPoints; ++point) {
            const std::size_t above = index * kAcross + kColumns[point];
            out.positions[point] = surface.positions[above] + kDepths[point] * depth * down;
            out.normals[point] = kNormalsRight[point] * row.right + kNormalsDown[point] * down;
            out.uvs[point] = surface.uvs[above];
        }
    }
};

} // namespace

Mesh layUnderside(const FinishedRoad& road) {
    std::vector<Stretch> stretches;
    findStretches(road.track, 1, stretches, [&road](std::size_t step) { return !road.track.spanOfStep(step).gap; });
    const UndersideSection section = {road};
    return Sweep(road.track, section, std::move(stretches), road.keyRows).lay(road.doubtfulSteps, road.threads);
}

} // namespace camber::mesher
