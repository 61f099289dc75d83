#pragma once

#include "game/view/land/ground_look.hpp"

namespace camber {

/// Trees of a few triangles each, in the woods that are painted on the land beyond the track's own plants. No car
/// comes near them, so only the view has them.
struct FarWoods {
    struct Patch {
        Box bounds = {};
        std::size_t firstTriangle = 0;
        std::size_t triangleCount = 0;
    };

    std::vector<FarVertex> vertices = {};
    std::vector<glm::uvec3> triangles = {};
    std::vector<Patch> patches = {};
};

[[nodiscard]] FarWoods farWoodsOf(const Track& track, const GroundLook& ground, const SceneryLook& scenery);

} // namespace camber
