#include "smoother/mesher/grid.hpp"
#include "smoother/mesher/roadside.hpp"
#include "smoother/mesher/sweep.hpp"

#include <algorithm>
#include <cmath>

namespace camber::mesher {
namespace {

constexpr float kBendRadiusMetres = 260.0F; ///< A kerb runs on while the bend is tighter than this,
constexpr float kApexRadiusMetres = 130.0F; ///< if somewhere it is tighter than this.
constexpr float kMinUprightCosine = 0.7F;   ///< A loop or a corkscrew bends sideways too, but has no kerbs.
constexpr double kMinKerbMetres = 8.0;

/// A strip of paint 1 m wide, lifted clear of the road. A pair of stripes is 3 m long.
CrossSection kerbSection() {
    constexpr float kLiftMetres = 0.02F;
    return {.material = Material::Kerb,
            .points = {{.up = kLiftMetres, .inward = 1.0F, .normalUp = 1.0F, .u = 1.0F},
                       {.up = kLiftMetres, .normalUp = 1.0F, .u = 0.0F}},
            .faces = {0},
            .maxInwardShare = 0.36F,
            .endInwardShare = 0.25F,
            .textureRepeat = 3.0};
}

} // namespace

Mesh buildKerbs(const FinishedRoad& road) {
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
        const bool isUpright = std::ranges::all_of(rows, [](const Row& row) { return row.up().y > kMinUprightCosine; });
        if (hasApex && isUpright && track.level > 0 &&
            track.distances[bend.end] - track.distances[bend.begin] > kMinKerbMetres) {
            for (const int side : kSides) {
                kerbs.push_back({bend.begin, bend.end, side});
            }
        }
    }
    return sweep(road, kerbSection(), kerbs);
}

} // namespace camber::mesher
