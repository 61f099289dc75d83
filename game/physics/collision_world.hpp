#pragma once

#include "game/physics/mesh_collider.hpp"
#include "game/physics/road_collider.hpp"

namespace camber {

/// What was near a ray when it was last cast in one world. Whoever casts much the same ray again and again keeps one.
/// It changes only how long a cast takes.
struct RayCache {
    RoadCursor road = {};
    MeshCache meshes = {};
    bool roadIsNear = true; ///< Some road may enter the region that `meshes` covers.
};

/// All that stands still and can be hit: a track's road, and its solid meshes as they are drawn.
/// The track must outlive it.
class CollisionWorld {
public:
    /// Throws Error if the road is not a grid.
    explicit CollisionWorld(const Track& track);

    /// The nearest hit, from either side.
    [[nodiscard]] bool cast(const Ray& ray, RayCache& cache, RayHit& hit) const {
        return meshes_.tree().empty() ? road_.cast(ray, cache.road, hit) : castWithMeshes(ray, cache, hit);
    }

    [[nodiscard]] bool hasGround() const { return road_.track().hasGround(); }
    [[nodiscard]] const RoadCollider& road() const { return road_; }
    [[nodiscard]] const MeshCollider& meshes() const { return meshes_; }

private:
    [[nodiscard]] bool castWithMeshes(const Ray& ray, RayCache& cache, RayHit& hit) const;

    RoadCollider road_;
    MeshCollider meshes_;
};

} // namespace camber
