#include "game/physics/collision_world.hpp"

#include "game/physics/barrier_solids.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

namespace camber {
namespace {

// In solidMeshesOf().
constexpr std::uint32_t kLandMesh = 0;
constexpr std::uint32_t kBarrierMesh = 1;
constexpr std::uint32_t kFirstBranchMesh = 2;

/// Every mesh but the lap's road that a car can hit. Only wheels feel kerbs, and a road stands in for its underside.
std::vector<const Mesh*> solidMeshesOf(const Track& track, const Mesh& barriers) {
    std::vector<const Mesh*> meshes = {&track.ground, &barriers};
    for (const Branch& branch : track.branches) {
        meshes.push_back(&branch.surface);
    }
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        meshes.insert(meshes.end(), {&track.roadAt(road).walls, &track.roadAt(road).structures});
    }
    return meshes;
}

std::vector<const Mesh*> allButTheLand(const Track& track, const Mesh& barriers) {
    std::vector<const Mesh*> meshes = solidMeshesOf(track, barriers);
    meshes[kLandMesh] = &track.road;
    return meshes;
}

} // namespace

// The land's smooth normals are for shading. At the top of a bank they lean, and a damper would take that for a bump.
CollisionWorld::CollisionWorld(const Track& track)
    : road_(track), barriers_(std::make_unique<const Mesh>(barrierSolids(track.barrierLines))),
      meshes_(solidMeshesOf(track, *barriers_), &track.ground),
      land_(track.ground, meshes_.tree(), kLandMesh, allButTheLand(track, *barriers_)), scenery_(track.scenery),
      openRoad_(track.hasGround() ? OpenRoad(track, meshes_.tree(), scenery_) : OpenRoad()), branches_(track),
      kerbs_(track), isBareRoad_(meshes_.tree().empty() && scenery_.empty()) {}

bool CollisionWorld::isObstructed(const Vec3& from, const Vec3& to, double width) const {
    // A car clears what is lower, and passes under what is higher.
    constexpr float kFloorMetres = 0.25F;
    constexpr float kRoofMetres = 1.5F;
    const Vec3 side = 0.5 * width * unitOr(glm::cross(to - from, Vec3(0.0, 1.0, 0.0)), Vec3(1.0, 0.0, 0.0));
    const std::array<glm::vec3, 4> corners = {from - side, from + side, to + side, to - side};
    Box swept;
    for (const glm::vec3& corner : corners) {
        swept.add(corner);
    }
    swept.low.y += kFloorMetres;
    swept.high.y += kRoofMetres;
    const PlanTriangle back = inPlan({corners[0], corners[1], corners[2]});
    const PlanTriangle front = inPlan({corners[2], corners[3], corners[0]});
    bool found = scenery_.encloses(to + Vec3(0.0, kFloorMetres, 0.0));
    const auto tryTriangle = [&](const StaticTriangle& triangle) {
        const PlanTriangle other = inPlan(triangle.corners);
        found = found || overlap(back, other) || overlap(front, other);
    };
    meshes_.tree().search([&](const Box& box) { return !found && box.overlaps(swept); },
                          [&](const StaticTriangle& triangle) {
                              if (triangle.mesh == kBarrierMesh) {
                                  tryTriangle(triangle);
                              }
                          });
    scenery_.search(swept, [&](const SolidObject& object) { object.search(swept, tryTriangle); });
    return found;
}

bool CollisionWorld::castAtMeshes(const Ray& ray, RayCache& cache, RayHit& hit) const {
    if (!meshes_.cast(ray, cache.meshes, hit)) {
        return false;
    }
    const StaticTriangle& triangle = *cache.meshes.lastHit;
    if (triangle.mesh >= kFirstBranchMesh && triangle.mesh - kFirstBranchMesh < branches_.size()) {
        hit.road = branches_.stepOf(triangle.mesh - kFirstBranchMesh, triangle.index);
    }
    return true;
}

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
            std::ignore = castAtMeshes({ray.origin, ray.direction, hit.distance}, cache, hit);
        }
        return true;
    }
    if (!castAtMeshes(ray, cache, hit)) {
        return (branches_.size() > 0 || (cache.roadIsNear && hasGround())) && castAtSeam(ray, cache, hit);
    }
    if (cache.meshes.lastHit->mesh == kLandMesh) {
        land_.moveTo(cache.meshes.lastHit->index, cache.land);
    }
    return true;
}

/// The land has more vertices along the road's edge than the road has, and rounding leaves a hair of space beside them.
/// So it is where a branch meets either.
bool CollisionWorld::castAtSeam(const Ray& ray, RayCache& cache, RayHit& hit) const {
    constexpr double kLeastHair = 1e-4; // m
    const double hair = std::max(kLeastHair, glm::length(ray.origin) * std::numeric_limits<float>::epsilon());
    const Box around = ray.bounds().grown(static_cast<float>(hair));
    const bool tryRoad = cache.roadIsNear && road_.mayEnter(around);
    const bool tryBranches = branches_.size() > 0 && cache.meshes.count > 0 && cache.meshes.covers(around);
    if (!tryRoad && !tryBranches) {
        return false;
    }
    const Vec3 first = hair * unitOr(glm::cross(ray.direction, Vec3(0.0, 0.0, 1.0)), Vec3(1.0, 0.0, 0.0));
    const Vec3 second = glm::cross(ray.direction, first);
    return std::ranges::any_of(std::array{first, -first, second, -second}, [&](const Vec3& shift) {
        const Ray beside = {ray.origin + shift, ray.direction, ray.length};
        return (tryRoad && road_.cast(beside, cache.road, hit)) || (tryBranches && castAtMeshes(beside, cache, hit));
    });
}

} // namespace camber
