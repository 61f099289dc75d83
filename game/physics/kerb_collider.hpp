#pragma once

#include "game/physics/mesh_collider.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// The ribs of a circuit's kerbs, which only wheels feel. On a bare road in the sky, with no timing lines, kerbs are
/// paint. The track must outlive it.
class KerbCollider {
public:
    explicit KerbCollider(const Track& track);

    /// Returns whether a ray passed through a kerb on its way to `hit`, which then rises with the rib that is there.
    [[nodiscard]] bool ride(const Ray& ray, MeshCache& cache, RayHit& hit) const {
        return !kerbs_.tree().empty() && rideRib(ray, cache, hit);
    }

private:
    [[nodiscard]] bool rideRib(const Ray& ray, MeshCache& cache, RayHit& hit) const;

    std::vector<const Mesh*> meshes_;
    MeshCollider kerbs_;
};

} // namespace camber
