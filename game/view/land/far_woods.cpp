#include "game/view/land/far_woods.hpp"

#include "game/view/land/land_maps.hpp"
#include "game/view/land/theme_look.hpp"
#include "trackformat/textures/noise.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace camber {
namespace {

// m from the road. Between these the trees grow fewer and larger, as each stands for more.
constexpr float kFarWoodsFromMetres = 170.0F;
constexpr float kFarWoodsToMetres = 1300.0F;
constexpr float kNearSpacingMetres = 13.0F;
constexpr float kFarSpacingMetres = 42.0F;
constexpr float kBroadleafSpread = 1.7F; ///< Their crowns are wider, and cost more triangles.
/// A longer road gets fewer to the hectare, so that its look is as quickly made.
constexpr double kFullyWoodedLengthMetres = 10'000.0;

constexpr float kTakenCellMetres = 12.0F;
constexpr float kWoodPatchMetres = 256.0F;

using PlanCell = std::pair<int, int>;

PlanCell planCellOf(const glm::vec3& point, float side) {
    return {static_cast<int>(std::floor(point.x / side)), static_cast<int>(std::floor(point.z / side))};
}

struct FarTree {
    glm::vec3 foot;
    float size; ///< 1 for a tree like the track's own.
    float sun;
    float variety; ///< From 0 to 1.
};

/// The cells that the track's own objects stand in.
std::set<PlanCell> cellsTakenBy(const Scenery& scenery, const SceneryLook& look) {
    constexpr float kWidestClearingMetres = 150.0F;
    std::set<PlanCell> taken;
    for (const SceneryObject& object : scenery.objects) {
        const SceneryKind& kind = look.kinds()[object.model];
        const float radius = object.scale.x * sphereAround(kind.bounds).radius;
        const float reach = kind.isNatural && !object.source ? 0.0F : std::min(radius, kWidestClearingMetres);
        const PlanCell low = planCellOf(object.position - reach, kTakenCellMetres);
        const PlanCell high = planCellOf(object.position + reach, kTakenCellMetres);
        for (int x = low.first; x <= high.first; ++x) {
            for (int z = low.second; z <= high.second; ++z) {
                taken.emplace(x, z);
            }
        }
    }
    return taken;
}

/// Calls plant(tree) for each tree on one triangle of land.
template <typename Plant>
void scatterTrees(const Track& track, const std::array<const GroundVertex*, 3>& corners, Plant plant) {
    const GroundVertex* const a = corners[0];
    const GroundVertex* const b = corners[1];
    const GroundVertex* const c = corners[2];
    const float out = (std::min({a->fromRoad, b->fromRoad, c->fromRoad}) - kFarWoodsFromMetres) /
                      (kFarWoodsToMetres - kFarWoodsFromMetres);
    if (out < 0.0F || out > 1.0F) {
        return;
    }
    const float spread = lookOf(track.theme).farTrees == FarTrees::Broadleaf ? kBroadleafSpread : 1.0F;
    const float spacing = spread * glm::mix(kNearSpacingMetres, kFarSpacingMetres, out);
    const float area = glm::cross(b->position - a->position, c->position - a->position).y / 2.0F;
    const float thinning = static_cast<float>(std::max(track.length() / kFullyWoodedLengthMetres, 1.0));
    // By its place in the layout, so that an edit elsewhere moves no tree.
    const glm::ivec3 key = glm::mod(glm::dvec3(a->position + b->position + c->position) / 3.0 + track.origin, 65'536.0);
    const int count = static_cast<int>(area / (spacing * spacing * thinning) + whiteNoise(key.x, key.z, 500));
    for (int tree = 0; tree < count; ++tree) {
        const auto random = [&](int which) { return whiteNoise(key.x, key.z, 501 + 4 * tree + which); };
        glm::vec2 share(random(0), random(1));
        share = share.x + share.y > 1.0F ? 1.0F - share : share;
        const auto blend = [&]<typename Value>(Value GroundVertex::*value) {
            return a->*value + share.x * (b->*value - a->*value) + share.y * (c->*value - a->*value);
        };
        const glm::vec3 foot = blend(&GroundVertex::position);
        if (blend(&GroundVertex::rock) < 0.4F && blend(&GroundVertex::sea) == 0.0F &&
            isWooded(glm::dvec3(foot) + track.origin, blend(&GroundVertex::woods))) {
            plant({foot, (1.0F + 0.9F * out) * (0.75F + 0.5F * random(2)), blend(&GroundVertex::sun), random(3)});
        }
    }
}

/// A pyramid, or for a broadleaf tree a dome. Its normals are a round crown's.
void addFarTree(FarWoods& woods, const FarTree& tree, FarTrees kind) {
    const bool isRound = kind == FarTrees::Broadleaf;
    const unsigned sides = isRound ? 4 : 3;
    const glm::vec3 leaves =
        isRound ? glm::mix(glm::vec3(0.23F, 0.40F, 0.17F), glm::vec3(0.37F, 0.51F, 0.21F), tree.variety)
                : glm::vec3(0.15F, 0.33F, kind == FarTrees::Conifer ? 0.21F : 0.3F) * (0.8F + 0.4F * tree.variety);
    const glm::vec3 top = kind == FarTrees::SnowyConifer ? glm::vec3(0.74F, 0.8F, 0.84F) : 1.15F * leaves;
    const unsigned first = static_cast<unsigned>(woods.vertices.size());
    const auto addRing = [&](float radius, float height, float lift, const glm::vec3& colour) {
        for (unsigned side = 0; side < sides; ++side) {
            const float angle = 2.0F * std::numbers::pi_v<float> *
                                (7.0F * tree.variety + static_cast<float>(side) / static_cast<float>(sides));
            const glm::vec3 out(std::sin(angle), 0.0F, std::cos(angle));
            woods.vertices.push_back({tree.foot + tree.size * (radius * out + glm::vec3(0.0F, height, 0.0F)),
                                      glm::normalize(out + glm::vec3(0.0F, lift, 0.0F)), colour, tree.sun});
        }
    };
    woods.vertices.push_back(
        {tree.foot + glm::vec3(0.0F, tree.size * (isRound ? 10.5F : 16.0F), 0.0F), {0.0F, 1.0F, 0.0F}, top, tree.sun});
    addRing(isRound ? 7.5F : 6.4F, isRound ? 7.0F : -1.0F, 0.4F, leaves);
    if (isRound) {
        addRing(9.0F, -1.0F, -0.2F, 0.65F * leaves);
    }
    for (unsigned side = 0; side < sides; ++side) {
        const unsigned here = first + 1 + side;
        const unsigned beside = first + 1 + (side + 1) % sides;
        woods.triangles.emplace_back(here, beside, first);
        if (isRound) {
            woods.triangles.emplace_back(here + sides, beside + sides, beside);
            woods.triangles.emplace_back(here + sides, beside, here);
        }
    }
}

} // namespace

FarWoods farWoodsOf(const Track& track, const GroundLook& ground, const SceneryLook& scenery) {
    const FarTrees kind = lookOf(track.theme).farTrees;
    if (kind == FarTrees::None) {
        return {};
    }
    const std::set<PlanCell> taken = cellsTakenBy(track.scenery, scenery);
    std::map<PlanCell, std::vector<FarTree>> byPatch;
    for (const glm::uvec3& triangle : track.ground.triangles) {
        scatterTrees(track, {&ground.vertices[triangle.x], &ground.vertices[triangle.y], &ground.vertices[triangle.z]},
                     [&](const FarTree& tree) {
                         if (!taken.contains(planCellOf(tree.foot, kTakenCellMetres))) {
                             byPatch[planCellOf(tree.foot, kWoodPatchMetres)].push_back(tree);
                         }
                     });
    }
    FarWoods woods;
    for (const auto& [cell, trees] : byPatch) {
        FarWoods::Patch patch{.firstTriangle = woods.triangles.size()};
        const std::size_t firstVertex = woods.vertices.size();
        for (const FarTree& tree : trees) {
            addFarTree(woods, tree, kind);
        }
        for (const FarVertex& vertex : std::span(woods.vertices).subspan(firstVertex)) {
            patch.bounds.add(vertex.position);
        }
        patch.triangleCount = woods.triangles.size() - patch.firstTriangle;
        woods.patches.push_back(patch);
    }
    return woods;
}

} // namespace camber
