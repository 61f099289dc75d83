#include "game/physics/collision_world.hpp"

#include <tuple>

namespace camber {
namespace {

/// Every mesh but the road that a car can hit. Kerbs are paint, and the road stands in for its underside.
std::vector<const Mesh*> solidMeshesOf(const Track& track) {
    return {&track.walls, &track.ground, &track.structures};
}

bool hasRoadIn(const RoadCollider& road, const Box& region) {
    bool found = false;
    road.tree().search([&](const Box& box) { return !found && box.overlaps(region); },
                       [&](std::size_t /*step*/) { found = true; });
    return found;
}

} // namespace

CollisionWorld::CollisionWorld(const Track& track) : road_(track), meshes_(solidMeshesOf(track), &track.ground) {}

bool CollisionWorld::castWithMeshes(const Ray& ray, RayCache& cache, RayHit& hit) const {
    if (!cache.meshes.covers(ray.bounds())) {
        meshes_.fill(ray, cache.meshes);
        cache.roadIsNear = hasRoadIn(road_, cache.meshes.region);
    }
    if (!cache.roadIsNear || !road_.cast(ray, cache.road, hit)) {
        return meshes_.cast(ray, cache.meshes, hit);
    }
    if (cache.meshes.count > 0) {
        // Only something nearer takes the road's place.
        std::ignore = meshes_.cast({ray.origin, ray.direction, hit.distance}, cache.meshes, hit);
    }
    return true;
}

} // namespace camber
