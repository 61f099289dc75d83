#pragma once

#include "game/physics/plan.hpp"
#include "game/physics/ray.hpp"
#include "game/physics/scenery_collider.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// Where nothing stands on a road or hangs just over it, so that a wheel's ray there need not try anything else.
class OpenRoad {
public:
    OpenRoad() = default;
    OpenRoad(const Track& track, const TriangleTree& meshes, const SceneryCollider& scenery);

    /// Whether nothing else can lie between a ray's origin and where it hit the road.
    [[nodiscard]] bool isClear(const Ray& ray, const RayHit& onRoad) const {
        const Patch& patch = patches_[onRoad.road->step];
        return patch.isOpen && onRoad.distance <= kHeadroom && encloses(patch.edges, ray.origin) &&
               encloses(patch.edges, ray.origin + ray.direction * onRoad.distance);
    }

private:
    static constexpr float kHeadroom = 1.0F; ///< m; more than a wheel's ray is long.

    /// A step of the road: a little narrower, to keep off the verges, and longer, for a ray that leans.
    struct Patch {
        std::array<PlanLine, 4> edges = {};
        bool isOpen = false;
    };

    std::vector<Patch> patches_;
};

} // namespace camber
