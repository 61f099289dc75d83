#include "game/physics/collision_world.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace camber {
namespace {

constexpr std::uint32_t kLandMesh = 0; ///< In solidMeshesOf().

/// Every mesh but the road that a car can hit. Kerbs are paint, and the road stands in for its underside.
std::vector<const Mesh*> solidMeshesOf(const Track& track) {
    return {&track.ground, &track.walls, &track.structures};
}

std::vector<const Mesh*> allButTheLand(const Track& track) {
    std::vector<const Mesh*> meshes = solidMeshesOf(track);
    meshes[kLandMesh] = &track.road;
    return meshes;
}

} // namespace

// The land's smooth normals are for shading. At the top of a bank they lean, and a damper would take that for a bump.
CollisionWorld::CollisionWorld(const Track& track)
    : road_(track), meshes_(solidMeshesOf(track), &track.ground),
      land_(track.ground, meshes_.tree(), kLandMesh, allButTheLand(track)),
      openRoad_(track.hasGround() ? OpenRoad(track, meshes_.tree()) : OpenRoad()) {}

bool CollisionWorld::castWithMeshes(const Ray& ray, RayCache& cache, RayHit& hit) const {
    cache.onOpenRoad = false;
    if (!cache.meshes.covers(ray.bounds())) {
        meshes_.fill(ray, cache.meshes);
        cache.roadIsNear = road_.mayEnter(cache.meshes.region);
    }
    if (cache.roadIsNear && road_.cast(ray, cache.road, hit)) {
        cache.onOpenRoad = hasGround() && openRoad_.isClear(ray, hit);
        cache.land.triangle = LandCursor::kNowhere;
        if (cache.meshes.count > 0) {
            // Only something nearer takes the road's place.
            std::ignore = meshes_.cast({ray.origin, ray.direction, hit.distance}, cache.meshes, hit);
        }
        return true;
    }
    if (!meshes_.cast(ray, cache.meshes, hit)) {
        return cache.roadIsNear && hasGround() && castAtSeam(ray, cache, hit);
    }
    if (cache.meshes.lastHit->mesh == kLandMesh) {
        land_.moveTo(cache.meshes.lastHit->index, cache.land);
    }
    return true;
}

/// The land has more vertices along the road's edge than the road has, and rounding leaves a hair of space beside them.
bool CollisionWorld::castAtSeam(const Ray& ray, RayCache& cache, RayHit& hit) const {
    constexpr double kLeastHair = 1e-4; // m
    const double hair = std::max(kLeastHair, glm::length(ray.origin) * std::numeric_limits<float>::epsilon());
    if (!road_.mayEnter(ray.bounds().grown(static_cast<float>(hair)))) {
        return false;
    }
    const Vec3 first = hair * unitOr(glm::cross(ray.direction, Vec3(0.0, 0.0, 1.0)), Vec3(1.0, 0.0, 0.0));
    const Vec3 second = glm::cross(ray.direction, first);
    return std::ranges::any_of(std::array{first, -first, second, -second}, [&](const Vec3& shift) {
        return road_.cast({ray.origin + shift, ray.direction, ray.length}, cache.road, hit);
    });
}

} // namespace camber
