#pragma once

#include "game/physics/land_collider.hpp"
#include "game/physics/mesh_collider.hpp"
#include "game/physics/open_road.hpp"
#include "game/physics/road_collider.hpp"

namespace camber {

/// What was near a ray when it was last cast in one world. Whoever casts much the same ray again and again keeps one.
/// It changes only how long a cast takes.
struct RayCache {
    RoadCursor road = {};
    LandCursor land = {};
    MeshCache meshes = {};
    bool onOpenRoad = false; ///< It last hit the open road, on land.
    bool roadIsNear = true;  ///< Some road may enter the region that `meshes` covers.
};

/// All that stands still and can be hit: a track's road, and its solid meshes as they are drawn.
/// The track must outlive it.
class CollisionWorld {
public:
    /// Throws Error if the road is not a grid.
    explicit CollisionWorld(const Track& track);

    /// The nearest hit, from either side.
    [[nodiscard]] bool cast(const Ray& ray, RayCache& cache, RayHit& hit) const {
        if (meshes_.tree().empty()) {
            return road_.cast(ray, cache.road, hit);
        }
        if (cache.onOpenRoad && road_.cast(ray, cache.road, hit) && openRoad_.isClear(ray, hit)) {
            return true;
        }
        if (cache.land.triangle != LandCursor::kNowhere) {
            if (const LandCollider::Answer answer = land_.cast(ray, cache.land, hit);
                answer != LandCollider::Answer::Unsure) {
                return answer == LandCollider::Answer::Hit;
            }
        }
        return castWithMeshes(ray, cache, hit);
    }

    [[nodiscard]] bool hasGround() const { return road_.track().hasGround(); }
    [[nodiscard]] const RoadCollider& road() const { return road_; }
    [[nodiscard]] const MeshCollider& meshes() const { return meshes_; }

private:
    [[nodiscard]] bool castWithMeshes(const Ray& ray, RayCache& cache, RayHit& hit) const;
    [[nodiscard]] bool castAtSeam(const Ray& ray, RayCache& cache, RayHit& hit) const;

    RoadCollider road_;
    MeshCollider meshes_;
    LandCollider land_;
    OpenRoad openRoad_; ///< Only on land.
};

} // namespace camber
