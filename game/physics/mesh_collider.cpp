#include "game/physics/mesh_collider.hpp"

#include "game/physics/ray_space.hpp"

#include <algorithm>
#include <bit>

namespace camber {
namespace {

bool pierces(const RaySpace& space, const StaticTriangle& triangle) {
    return RaySpace::pierces(space(triangle.corners[0]), space(triangle.corners[1]), space(triangle.corners[2]));
}

/// As Box::overlaps(), but with no branch, since which of a cache's boxes pass cannot be predicted.
unsigned overlapBit(const Box& a, const Box& b) {
    const glm::vec3 apart = glm::max(a.low - b.high, b.low - a.high);
    return std::max({apart.x, apart.y, apart.z}) <= 0.0F ? 1U : 0U;
}

} // namespace

Facet MeshCollider::facetOf(const StaticTriangle& triangle) const {
    const Mesh& mesh = *meshes_[triangle.mesh];
    const glm::uvec3& corners = mesh.triangles[triangle.index];
    return {mesh, {corners.x, corners.y, corners.z}};
}

std::optional<TriangleHit> MeshCollider::findNearest(const Ray& ray) const {
    const RaySpace space(ray);
    const RayBoxTest boxes(ray);
    TriangleHit nearest = {.distance = ray.length};
    tree_.search([&](const Box& box) { return boxes.mayEnter(box, nearest.distance); },
                 [&](const StaticTriangle& triangle) {
                     if (pierces(space, triangle)) {
                         const double distance = facetOf(triangle).intersect(ray).distance;
                         if (distance >= 0.0 && distance < nearest.distance) {
                             nearest = {&triangle, distance};
                         }
                     }
                 });
    return nearest.triangle != nullptr ? std::optional(nearest) : std::nullopt;
}

void MeshCollider::fill(const Ray& ray, MeshCache& cache) const {
    constexpr double kMinLookAhead = 0.25; // m; with any less, a moving wheel would refill it every time.
    constexpr double kMaxLookAhead = 32.0; // m
    constexpr double kSwerve = 0.1;        // Room on all sides, as a share of the way ahead.
    constexpr double kGrowth = 1.5;
    const Box bounds = ray.bounds();
    const Vec3 heading = unitOr(ray.origin - cache.filledAt, Vec3(0.0));
    cache.filledAt = ray.origin;
    const glm::vec3 ahead = heading * cache.lookAhead;
    cache.region = bounds;
    cache.region.add(Box{bounds.low + ahead, bounds.high + ahead});
    cache.region = cache.region.grown(static_cast<float>(kSwerve * cache.lookAhead));

    cache.count = 0;
    tree_.search([&](const Box& box) { return cache.count <= MeshCache::kCapacity && box.overlaps(cache.region); },
                 [&](const StaticTriangle& triangle) {
                     if (cache.count < MeshCache::kCapacity) {
                         cache.boxes[cache.count] = triangle.bounds();
                         cache.triangles[cache.count] = &triangle;
                     }
                     ++cache.count;
                 });

    if (cache.count > MeshCache::kCapacity) {
        cache.region = bounds; // The next ray tries again, with less.
    }
    if (cache.count > MeshCache::kCapacity / 2) {
        cache.lookAhead = std::max(cache.lookAhead / kGrowth, kMinLookAhead);
    } else if (cache.count < MeshCache::kCapacity / 4) {
        cache.lookAhead = std::min(cache.lookAhead * kGrowth, kMaxLookAhead);
    }
}

bool MeshCollider::cast(const Ray& ray, MeshCache& cache, RayHit& hit) const {
    double reach = ray.length;
    const auto intersect = [&](const StaticTriangle& triangle) {
        if (&triangle != cache.lastHit) {
            cache.lastHit = &triangle;
            cache.facet = facetOf(triangle);
        }
        if (const Facet::Intersection at = cache.facet.intersect(ray); at.distance >= 0.0 && at.distance < reach) {
            reach = at.distance;
            hit = {reach, cache.facet.normalAt(at), triangle.surface};
        }
    };
    if (cache.count > MeshCache::kCapacity) {
        if (const std::optional<TriangleHit> nearest = findNearest(ray)) {
            intersect(*nearest->triangle);
        }
        return reach < ray.length;
    }

    const Box bounds = ray.bounds();
    std::uint32_t candidates = 0;
    static_assert(MeshCache::kCapacity <= 32, "each triangle has a bit");
    for (std::size_t i = 0; i < cache.count; ++i) {
        candidates |= overlapBit(cache.boxes[i], bounds) << i;
    }
    if (candidates == 0) {
        return false;
    }
    const RaySpace space(ray);
    for (; candidates != 0; candidates &= candidates - 1) {
        if (const StaticTriangle& triangle = *cache.triangles[std::countr_zero(candidates)]; pierces(space, triangle)) {
            intersect(triangle);
        }
    }
    return reach < ray.length;
}

} // namespace camber
