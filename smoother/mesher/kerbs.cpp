#include "smoother/mesher/roadside.hpp"
#include "smoother/mesher/sweep.hpp"

#include <cmath>

namespace camber::mesher {
namespace {

constexpr float kBendRadiusMetres = 260.0F; ///< A kerb runs on while the bend is tighter than this,
constexpr float kApexRadiusMetres = 130.0F; ///< if somewhere it is tighter than this.
constexpr float kLeastUprightCosine = 0.7F; ///< A loop or a corkscrew bends sideways too, but has no kerbs.
constexpr double kShortestKerbMetres = 8.0;
constexpr float kKerbWidthMetres = 1.0F;
constexpr float kLargestShareOfCell = 0.36F;
constexpr float kEndWidthShare = 0.25F;
constexpr float kLiftMetres = 0.02F;
constexpr double kStripePairMetres = 3.0;

struct KerbSection {
    static constexpr Material kMaterial = Material::Kerb;
    static constexpr std::uint32_t kPoints = 2;
    static constexpr std::array<std::uint32_t, 1> kFaces = {0};
    static constexpr std::array<std::uint32_t, 0> kCap = {};

    const Track& track;

    void lay(const Stretch& stretch, std::size_t row, const SectionVertices& out) const {
        const std::size_t edge = track.vertexAt(row, edgeColumn(stretch.side));
        const glm::vec3& normal = track.road.normals[edge];
        const glm::vec3 inward = track.road.positions[edge - stretch.side] - track.road.positions[edge];
        const bool isEnd = (row == stretch.begin || row == stretch.end) && row != 0 && row != track.stepCount();
        const float share =
            std::min(kLargestShareOfCell, kKerbWidthMetres / glm::length(inward)) * (isEnd ? kEndWidthShare : 1.0F);
        const float v = static_cast<float>((track.distances[row] - track.distances[stretch.begin]) / kStripePairMetres);
        out.positions[1] = track.road.positions[edge] + kLiftMetres * normal;
        out.positions[0] = out.positions[1] + share * inward;
        out.normals[0] = normal;
        out.normals[1] = normal;
        out.uvs[0] = {1.0F, v};
        out.uvs[1] = {0.0F, v};
    }
};

} // namespace

Mesh layKerbs(const FinishedRoad& road) {
    const Track& track = road.track;
    std::vector<Stretch> bends;
    findStretches(track, 0, bends, [&](std::size_t step) {
        const Span& span = track.spanOfStep(step);
        const float curvature =
            std::min(std::abs(road.rows[step].curvature()), std::abs(road.rows[step + 1].curvature()));
        return !span.gap && propertiesOf(span.surface).hasKerbs && curvature * kBendRadiusMetres > 1.0F;
    });
    std::vector<Stretch> kerbs;
    for (const Stretch& bend : bends) {
        const std::span<const Row> rows = road.rows.subspan(bend.begin, bend.end - bend.begin);
        const bool hasApex = std::ranges::any_of(
            rows, [](const Row& row) { return std::abs(row.curvature()) * kApexRadiusMetres > 1.0F; });
        const bool isUpright =
            std::ranges::all_of(rows, [](const Row& row) { return row.up().y > kLeastUprightCosine; });
        if (hasApex && isUpright && track.level > 0 &&
            track.distances[bend.end] - track.distances[bend.begin] > kShortestKerbMetres) {
            for (const int side : kSides) {
                kerbs.push_back({bend.begin, bend.end, side});
            }
        }
    }
    const KerbSection section = {track};
    return Sweep(track, section, std::move(kerbs), road.keyRows).lay(road.doubtfulSteps, road.threads);
}

} // namespace camber::mesher
