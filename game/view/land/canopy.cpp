#include "game/view/land/canopy.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr float kCanopyCellMetres = 16.0F;
constexpr float kLowestTreeMetres = 4.0F;
/// With its crowns over this share of the land, a wood is as dark as it gets.
constexpr float kDenseCover = 0.45F;

/// Calls visit(key, weight) for the four corners of the grid round a point.
template <typename Visit>
void visitCornersRound(const glm::vec3& point, Visit visit) {
    const glm::vec2 place = glm::vec2(point.x, point.z) / kCanopyCellMetres;
    const glm::vec2 low = glm::floor(place);
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec2 node = low + glm::vec2(corner % 2, corner / 2);
        const glm::vec2 weights = 1.0F - glm::abs(place - node);
        const glm::uvec2 key = glm::ivec2(node);
        visit(std::uint64_t{key.x} << 32U | key.y, weights.x * weights.y);
    }
}

} // namespace

Canopy::Canopy(const Scenery& scenery, const SceneryLook& look) {
    for (const SceneryObject& object : scenery.objects) {
        const SceneryKind& kind = look.kinds()[object.model];
        const glm::vec3 size = object.scale * (kind.bounds.high - kind.bounds.low);
        if (kind.isNatural && size.y > kLowestTreeMetres) {
            const float share = 0.75F * size.x * size.z / (kCanopyCellMetres * kCanopyCellMetres);
            visitCornersRound(object.position, [&](std::uint64_t key, float weight) { cover_[key] += weight * share; });
        }
    }
}

float Canopy::over(const glm::vec3& point) const {
    float cover = 0.0F;
    visitCornersRound(point, [&](std::uint64_t key, float weight) {
        const auto found = cover_.find(key);
        cover += found != cover_.end() ? weight * found->second : 0.0F;
    });
    return std::min(cover / kDenseCover, 1.0F);
}

} // namespace camber
