#include "game/physics/kerb_collider.hpp"

#include <numbers>

namespace camber {
namespace {

std::vector<const Mesh*> ribbedKerbsOf(const Track& track) {
    std::vector<const Mesh*> meshes;
    for (std::size_t road = 0; road < track.roadCount() && (track.hasGround() || track.timing); ++road) {
        meshes.push_back(&track.roadAt(road).kerbs);
    }
    return meshes;
}

} // namespace

KerbCollider::KerbCollider(const Track& track) : meshes_(ribbedKerbsOf(track)), kerbs_(meshes_) {}

bool KerbCollider::rideRib(const Ray& ray, MeshCache& cache, RayHit& hit) const {
    const Ray toGround = {ray.origin, ray.direction, hit.distance};
    if (!cache.covers(toGround.bounds())) {
        kerbs_.fill(toGround, cache);
    }
    RayHit top;
    if (cache.count == 0 || !kerbs_.cast(toGround, cache, top)) {
        return false;
    }
    // Each stripe is a rib, as high as the kerb is drawn, and the texture's v gains 1 for a pair.
    constexpr double kRibsToARepeat = 2.0;
    const Mesh& mesh = *meshes_[cache.lastHit->mesh];
    const glm::uvec3& corners = mesh.triangles[cache.lastHit->index];
    const Facet::Intersection at = cache.facet.intersect(toGround);
    const double along =
        mesh.uvs[corners.x].y * (1.0 - at.u - at.v) + mesh.uvs[corners.y].y * at.u + mesh.uvs[corners.z].y * at.v;
    hit.distance = glm::mix(hit.distance, top.distance, squared(std::sin(std::numbers::pi * kRibsToARepeat * along)));
    return true;
}

} // namespace camber
