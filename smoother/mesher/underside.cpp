#include "smoother/mesher/grid.hpp"
#include "smoother/mesher/roadside.hpp"
#include "smoother/mesher/sweep.hpp"

namespace camber::mesher {
namespace {

/// A shallow hull from the right edge round to the left.
CrossSection undersideSection() {
    static_assert(kAcross == 5, "the points hang from these columns");
    constexpr float kDepthMetres = 0.9F;
    return {.material = Material::Underside,
            .points = {{.column = 0, .normalOutward = 0.6F, .normalUp = -0.8F, .u = 1.0F},
                       {.column = 1, .up = -kDepthMetres, .normalOutward = 0.28F, .normalUp = -0.96F, .u = 0.75F},
                       {.column = 3, .up = -kDepthMetres, .normalOutward = -0.28F, .normalUp = -0.96F, .u = 0.25F},
                       {.column = 4, .normalOutward = -0.6F, .normalUp = -0.8F, .u = 0.0F}},
            .faces = {0, 1, 2},
            .cap = {0, 1, 2, 3},
            .up = SectionUp::OfCentreLine,
            .maxDepthPerHalfWidth = 0.15F};
}

} // namespace

Mesh buildUnderside(const FinishedRoad& road) {
    std::vector<Stretch> stretches;
    findStretches(road.track, 1, stretches, [&road](std::size_t step) { return !road.track.spanOfStep(step).gap; });
    return sweep(road, undersideSection(), stretches);
}

} // namespace camber::mesher
