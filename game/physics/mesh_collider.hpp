#pragma once

#include "game/physics/facet.hpp"
#include "game/physics/triangle_tree.hpp"

namespace camber {

[[nodiscard]] inline bool contains(const Box& region, const Box& box) {
    return box.low.x >= region.low.x && box.high.x <= region.high.x && box.low.z >= region.low.z &&
           box.high.z <= region.high.z && box.low.y >= region.low.y && box.high.y <= region.high.y;
}

/// The triangles along the way that a ray is moving, so that it seldom needs the tree.
struct MeshCache {
    static constexpr std::size_t kCapacity = 32;
    using Slots = std::uint32_t; ///< A bit for each listed triangle.

    Box region = {}; ///< Every triangle that may enter it is listed, unless `count` is over the capacity.
    std::size_t count = 0;
    /// The triangles' boxes, by axis and then by slot, so that several are tried at once.
    std::array<std::array<float, kCapacity>, 3> lows = {};
    std::array<std::array<float, kCapacity>, 3> highs = {};
    std::array<const StaticTriangle*, kCapacity> triangles = {};

    Vec3 filledAt = {0.0, 0.0, 0.0};
    double lookAhead = 4.0; ///< m; it shrinks among small triangles, and grows in empty space.

    const StaticTriangle* lastHit = nullptr;
    Facet facet = {}; ///< Of `lastHit`.
    /// Those that a ray through `lastHit` cannot also meet, while it runs much as `ruledOutFor` does.
    Slots ruledOut = 0;
    Vec3 ruledOutFor = {0.0, 0.0, 0.0};

    [[nodiscard]] bool covers(const Box& box) const { return contains(region, box); }
};

struct TriangleHit {
    const StaticTriangle* triangle = nullptr;
    double distance = 0.0; ///< m along the ray.
};

/// Answers rays against meshes of any shape that never move. Both sides of a triangle are solid, and no ray slips
/// between two. The meshes must outlive it.
class MeshCollider {
public:
    /// A ray that hits `faceted` brings back the triangle's own normal, and on any other mesh the smooth one.
    explicit MeshCollider(std::vector<const Mesh*> meshes, const Mesh* faceted = nullptr)
        : meshes_(std::move(meshes)), faceted_(faceted), tree_(meshes_) {}

    [[nodiscard]] const TriangleTree& tree() const { return tree_; }

    /// The nearest hit, by the tree.
    [[nodiscard]] std::optional<TriangleHit> findNearest(const Ray& ray) const;

    /// Makes the cache cover the ray, and some way ahead of it.
    void fill(const Ray& ray, MeshCache& cache) const;
    /// The nearest hit, by a cache that covers the ray. A miss leaves `hit` as it was.
    [[nodiscard]] bool cast(const Ray& ray, MeshCache& cache, RayHit& hit) const;

private:
    [[nodiscard]] bool castAt(const Ray& ray, MeshCache::Slots candidates, MeshCache& cache, RayHit& hit) const;
    [[nodiscard]] Facet facetOf(const StaticTriangle& triangle) const;

    std::vector<const Mesh*> meshes_;
    const Mesh* faceted_;
    TriangleTree tree_;
};

} // namespace camber
