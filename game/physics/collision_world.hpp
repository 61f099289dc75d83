#pragma once

#include "game/physics/branch_roads.hpp"
#include "game/physics/kerb_collider.hpp"
#include "game/physics/land_collider.hpp"
#include "game/physics/mesh_collider.hpp"
#include "game/physics/open_road.hpp"
#include "game/physics/road_collider.hpp"
#include "game/physics/scenery_collider.hpp"

namespace camber {

/// What was near a ray when it was last cast in one world. Whoever casts much the same ray again and again keeps one.
/// It changes only how long a cast takes.
struct RayCache {
    RoadCursor road = {};
    LandCursor land = {};
    MeshCache meshes = {};
    bool onOpenRoad = false; ///< It last hit the open road, on land.
    bool roadIsNear = true;  ///< Some road may enter the region that `meshes` covers.
    SceneryCache scenery = {};
};

/// All that stands still and can be hit: a track's roads, its solid meshes, its barriers and its solid scenery.
/// The track must outlive it.
class CollisionWorld {
public:
    /// Throws Error if the road is not a grid.
    explicit CollisionWorld(const Track& track);

    /// The nearest hit, from either side.
    [[nodiscard]] bool cast(const Ray& ray, RayCache& cache, RayHit& hit) const {
        if (isBareRoad_) {
            return road_.cast(ray, cache.road, hit);
        }
        if (cache.onOpenRoad && road_.cast(ray, cache.road, hit) && openRoad_.isClear(ray, hit)) {
            return true;
        }
        const bool found = castAtMeshesAndRoad(ray, cache, hit);
        return (!scenery_.empty() && scenery_.mayEnter(ray.bounds(), cache.scenery) &&
                scenery_.cast({ray.origin, ray.direction, found ? hit.distance : ray.length}, hit)) ||
               found;
    }

    /// Whether a barrier or an object stands in the way of a car `width` metres wide, between two points of the ground.
    [[nodiscard]] bool isObstructed(const Vec3& from, const Vec3& to, double width) const;

    [[nodiscard]] bool hasGround() const { return road_.track().hasGround(); }
    [[nodiscard]] const RoadCollider& road() const { return road_; } ///< The lap.
    [[nodiscard]] const MeshCollider& meshes() const { return meshes_; }
    [[nodiscard]] const SceneryCollider& scenery() const { return scenery_; }
    [[nodiscard]] const KerbCollider& kerbs() const { return kerbs_; }
    /// `road` is as in RoadPlace.
    [[nodiscard]] const StepTree& treeOf(std::size_t road) const {
        return road == 0 ? road_.tree() : branches_.treeOf(road - 1);
    }

private:
    [[nodiscard]] bool castAtMeshesAndRoad(const Ray& ray, RayCache& cache, RayHit& hit) const {
        if (cache.land.triangle != LandCursor::kNowhere) {
            if (const LandCollider::Answer answer = land_.cast(ray, cache.land, hit);
                answer != LandCollider::Answer::Unsure) {
                return answer == LandCollider::Answer::Hit;
            }
        }
        return castWithMeshes(ray, cache, hit);
    }

    [[nodiscard]] bool castWithMeshes(const Ray& ray, RayCache& cache, RayHit& hit) const;
    [[nodiscard]] bool castAtMeshes(const Ray& ray, RayCache& cache, RayHit& hit) const;
    [[nodiscard]] bool castAtSeam(const Ray& ray, RayCache& cache, RayHit& hit) const;

    RoadCollider road_;
    std::unique_ptr<const Mesh> barriers_;
    MeshCollider meshes_;
    LandCollider land_;
    SceneryCollider scenery_;
    OpenRoad openRoad_; ///< Only on land.
    BranchRoads branches_;
    KerbCollider kerbs_;
    bool isBareRoad_; ///< There is nothing but the lap to hit.
};

} // namespace camber
