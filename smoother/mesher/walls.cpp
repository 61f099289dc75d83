#include "smoother/mesher/roadside.hpp"
#include "smoother/mesher/sweep.hpp"

namespace camber::mesher {
namespace {

/// A box whose four faces have vertices of their own, for sharp edges.
CrossSection wallSection() {
    constexpr float kTop = kWallHeightMetres;
    constexpr float kBack = kWallThicknessMetres;
    return {.material = Material::Wall,
            .points = {{.normalOutward = -1.0F, .u = 0.0F},
                       {.up = kTop, .normalOutward = -1.0F, .u = 0.4F},
                       {.up = kTop, .normalUp = 1.0F, .u = 0.4F},
                       {.up = kTop, .outward = kBack, .normalUp = 1.0F, .u = 0.6F},
                       {.up = kTop, .outward = kBack, .normalOutward = 1.0F, .u = 0.6F},
                       {.outward = kBack, .normalOutward = 1.0F, .u = 1.0F},
                       {.outward = kBack, .normalUp = -1.0F, .u = 0.6F},
                       {.normalUp = -1.0F, .u = 0.4F}},
            .faces = {0, 2, 4, 6},
            .cap = {0, 2, 4, 6},
            .solid = true};
}

} // namespace

Mesh buildWalls(const FinishedRoad& road) {
    const Track& track = road.track;
    std::vector<Stretch> walls;
    findStretches(track, -1, walls, [&track](std::size_t step) { return track.spanOfStep(step).hasLeftWall(); });
    findStretches(track, 1, walls, [&track](std::size_t step) { return track.spanOfStep(step).hasRightWall(); });
    return sweep(road, wallSection(), walls);
}

} // namespace camber::mesher
