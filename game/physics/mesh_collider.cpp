#include "game/physics/mesh_collider.hpp"

#include "game/physics/ray_space.hpp"

#include <algorithm>
#include <bit>

namespace camber {
namespace {

bool pierces(const RaySpace& space, const StaticTriangle& triangle) {
    return RaySpace::pierces(space(triangle.corners[0]), space(triangle.corners[1]), space(triangle.corners[2]));
}

/// The listed triangles whose boxes overlap this one. It has no branch, so that the compiler tries a group at once.
MeshCache::Slots slotsOverlapping(const MeshCache& cache, const Box& box) {
    static constexpr std::array<MeshCache::Slots, 16> kBits = {
        0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    const auto allIf = [](bool condition) { return 0U - static_cast<MeshCache::Slots>(condition); };
    MeshCache::Slots slots = 0;
    for (std::size_t first = 0; first < cache.count; first += kBits.size()) {
        MeshCache::Slots group = 0;
        for (std::size_t i = 0; i < kBits.size(); ++i) {
            const std::size_t slot = first + i;
            group |= kBits[i] & allIf(cache.lows[0][slot] <= box.high.x) & allIf(cache.highs[0][slot] >= box.low.x) &
                     allIf(cache.lows[1][slot] <= box.high.y) & allIf(cache.highs[1][slot] >= box.low.y) &
                     allIf(cache.lows[2][slot] <= box.high.z) & allIf(cache.highs[2][slot] >= box.low.z);
        }
        slots |= group << first;
    }
    return slots & static_cast<MeshCache::Slots>((std::uint64_t{1} << cache.count) - 1);
}

/// Whether a triangle's front is within 60° of facing a ray.
bool faces(const StaticTriangle& triangle, const Vec3& direction) {
    const Vec3 area = triangle.area();
    const double descent = -glm::dot(area, direction);
    return descent > 0.0 && 4.0 * squared(descent) > glm::dot(area, area);
}

/// Two triangles that are joined along an edge, and that both face a ray, lie side by side as it sees them.
bool liesBeside(const StaticTriangle& a, const StaticTriangle& b, const Vec3& direction) {
    for (std::size_t i = 0; i < 3; ++i) {
        for (std::size_t j = 0; j < 3; ++j) {
            if (a.corners[i] == b.corners[j] && a.corners[(i + 1) % 3] == b.corners[(j + 2) % 3]) {
                return faces(a, direction) && faces(b, direction);
            }
        }
    }
    return false;
}

} // namespace

Facet MeshCollider::facetOf(const StaticTriangle& triangle) const {
    const Mesh& mesh = *meshes_[triangle.mesh];
    const glm::uvec3& corners = mesh.triangles[triangle.index];
    Facet facet(mesh, {corners.x, corners.y, corners.z});
    if (&mesh == faceted_) {
        facet.useOwnNormal();
    }
    return facet;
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
    cache.ruledOut = 0;
    tree_.search([&](const Box& box) { return cache.count <= MeshCache::kCapacity && box.overlaps(cache.region); },
                 [&](const StaticTriangle& triangle) {
                     if (cache.count < MeshCache::kCapacity) {
                         const Box box = triangle.bounds();
                         for (int axis = 0; axis < 3; ++axis) {
                             cache.lows[axis][cache.count] = box.low[axis];
                             cache.highs[axis][cache.count] = box.high[axis];
                         }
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
    if (cache.count > MeshCache::kCapacity) {
        const std::optional<TriangleHit> nearest = findNearest(ray);
        if (nearest) {
            cache.lastHit = nearest->triangle;
            cache.facet = facetOf(*cache.lastHit);
            hit = {nearest->distance, cache.facet.normalAt(cache.facet.intersect(ray)), cache.lastHit->surface};
        }
        return nearest.has_value();
    }
    const MeshCache::Slots candidates = slotsOverlapping(cache, ray.bounds());
    // A wheel is nearly always on the triangle that it was on a time step ago, with nothing else in reach.
    constexpr double kSameWayCosine =
        0.9; // 26°, which leaves a triangle that faced the ray within 60° still facing it.
    if ((candidates & ~cache.ruledOut) == 0 && glm::dot(ray.direction, cache.ruledOutFor) > kSameWayCosine) {
        const Facet::Intersection at = cache.facet.intersect(ray);
        if (at.isWellInside() && at.distance >= 0.0 && at.distance < ray.length) {
            hit = {at.distance, cache.facet.normalAt(at), cache.lastHit->surface};
            return true;
        }
    }
    return candidates != 0 && castAt(ray, candidates, cache, hit);
}

bool MeshCollider::castAt(const Ray& ray, MeshCache::Slots candidates, MeshCache& cache, RayHit& hit) const {
    const RaySpace space(ray);
    double reach = ray.length;
    for (MeshCache::Slots rest = candidates; rest != 0; rest &= rest - 1) {
        const StaticTriangle& triangle = *cache.triangles[std::countr_zero(rest)];
        if (!pierces(space, triangle)) {
            continue;
        }
        const Facet facet = &triangle == cache.lastHit ? cache.facet : facetOf(triangle);
        if (const Facet::Intersection at = facet.intersect(ray); at.distance >= 0.0 && at.distance < reach) {
            reach = at.distance;
            hit = {reach, facet.normalAt(at), triangle.surface};
            cache.lastHit = &triangle;
            cache.facet = facet;
        }
    }
    cache.ruledOut = 0;
    if (reach == ray.length) {
        return false;
    }
    cache.ruledOutFor = ray.direction;
    for (MeshCache::Slots rest = candidates; rest != 0; rest &= rest - 1) {
        const StaticTriangle* other = cache.triangles[std::countr_zero(rest)];
        if (other == cache.lastHit || liesBeside(*cache.lastHit, *other, ray.direction)) {
            cache.ruledOut |= MeshCache::Slots{1} << std::countr_zero(rest);
        }
    }
    return true;
}

} // namespace camber
