#include "trackformat/objects/catalogue.hpp"

#include <algorithm>
#include <vector>

namespace camber {
namespace {

constexpr Shading kRoofSnow = {{0.88F, 0.91F, 0.95F}};
constexpr float kSteepestSnowCosine = 0.7F; ///< 45°
constexpr float kLowestRoofMetres = 2.0F;

using RoofFace = std::array<LitVertex*, 3>;

bool shelters(const RoofFace& roof, const glm::vec3& point) {
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const glm::vec3 side = roof[(corner + 1) % 3]->position - roof[corner]->position;
        const glm::vec3 offset = point - roof[corner]->position;
        if (side.z * offset.x < side.x * offset.z || offset.y >= 0.0F) {
            return false;
        }
    }
    return true;
}

} // namespace

Model snowedOn(Model building) {
    std::vector<RoofFace> roofs;
    for (ModelBatch& batch : building.batches) {
        for (std::size_t first = 0; first + 2 < batch.indices.size() && !batch.texture; first += 3) {
            const auto corner = [&](std::size_t which) { return &batch.vertices[batch.indices[first + which]]; };
            if (corner(0)->normal.y > kSteepestSnowCosine && corner(0)->position.y > kLowestRoofMetres) {
                roofs.push_back({corner(0), corner(1), corner(2)});
            }
        }
    }
    for (const RoofFace& roof : roofs) {
        for (LitVertex* corner : roof) {
            if (std::ranges::none_of(roofs, [&](const RoofFace& other) { return shelters(other, corner->position); })) {
                corner->shading = kRoofSnow;
            }
        }
    }
    return building;
}

} // namespace camber
