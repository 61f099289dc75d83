#include "game/physics/mesh_contacts.hpp"

#include "game/physics/barrier_solids.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace camber {
namespace {

/// m; meshes repeat a vertex for each face at a sharp edge, and places this close are one.
constexpr float kWeldMetres = 1e-4F;

/// The world's meshes, asked in the same way as a SolidObject is. Either is a `Solid` below.
struct FixedMeshes {
    const MeshCollider& meshes;

    [[nodiscard]] std::optional<SolidHit> findNearest(const Ray& ray) const {
        const std::optional<TriangleHit> hit = meshes.findNearest(ray);
        return hit ? std::optional(SolidHit{*hit->triangle, hit->distance}) : std::nullopt;
    }

    template <typename Visit>
    void search(const Box& region, Visit visit) const {
        meshes.tree().search([&region](const Box& box) { return box.overlaps(region); }, visit);
    }
};

/// Returns whether it added a contact. `point` is in the hull's frame, and `normal` in the world's.
bool addMeshContact(HullProbe& probe, const Vec3& point, const Vec3& normal, double gap, Material material) {
    const Chassis& chassis = probe.chassis();
    const Vec3& up = chassis.body.up();
    const Vec3 arm = chassis.body.axes() * point;
    const bool upright = chassis.state.wheelsGrounded() > 0 || std::abs(normal.y) < kMinFootingCosine;
    if (upright && std::abs(glm::dot(normal, up)) < kMinFootingCosine) {
        // A wall pushes at the height of the centre of mass. Pushing at the floor would trip the car over it.
        return probe.add(flattened(arm, glm::normalize(flattened(up, normal))), normal, gap, wallFrictionOf(material));
    }
    // In the sky, a drifter is carried by its rays alone.
    if (chassis.setup.handling == Handling::Drifter && !probe.isOnLand()) {
        return false;
    }
    return probe.add(arm, normal, gap, probe.scrapeFriction());
}

Vec3 normalTowards(const StaticTriangle& triangle, const Vec3& point) {
    const Vec3 first = triangle.corners[0];
    const Vec3 area = triangle.area();
    return glm::normalize(glm::dot(point - first, area) < 0.0 ? -area : area);
}

/// Whether the box around the hull comes to the triangle's plane.
bool reachesPlane(const HullProbe& probe, const StaticTriangle& triangle) {
    const Vec3 normal = normalTowards(triangle, probe.body().position());
    const Vec3 own = glm::conjugate(probe.nextPose().orientation) * normal;
    const Vec3 lowest =
        glm::min(own * (probe.hull().low - HullProbe::kMargin), own * (probe.hull().high + HullProbe::kMargin));
    return glm::dot(probe.nextPose().position - Vec3(triangle.corners[0]), normal) + lowest.x + lowest.y + lowest.z <=
           0.0;
}

/// Only the first face on the way to each point counts, so nothing within a solid or behind it is felt.
template <typename Solid>
void collideHullPoints(HullProbe& probe, const Solid& solid) {
    for (std::size_t i = 0; i < probe.hull().points.size(); ++i) {
        const Ray ray = probe.rayToPoint(i);
        if (const std::optional<SolidHit> hit = solid.findNearest(ray)) {
            const Vec3& point = probe.hull().points[i];
            const Vec3 normal = normalTowards(hit->triangle, ray.origin);
            const double gap = glm::dot(probe.body().axes() * point - ray.direction * hit->distance, normal);
            if (addMeshContact(probe, point, normal, gap, hit->triangle.material)) {
                probe.markPoint(i);
            }
        }
    }
}

/// The directions in which the mesh runs away from one of its edges or vertices, in the frame of the hull's next pose.
class Fan {
public:
    /// A vertex has `from` equal to `to`.
    template <typename Solid>
    Fan(const Solid& solid, const Pose& pose, const glm::vec3& from, const glm::vec3& to) {
        const Box around = Box{from, from}.grown(kWeldMetres);
        const Vec3 along = unitOr(Vec3(to) - Vec3(from), Vec3(0.0));
        solid.search(around, [&](const StaticTriangle& triangle) {
            if (!hasCorner(triangle, from) || !hasCorner(triangle, to)) {
                return;
            }
            if (!owner_) {
                owner_ = {triangle.mesh, triangle.index};
            }
            for (const glm::vec3& corner : triangle.corners) {
                if (!isSame(corner, from) && !isSame(corner, to)) {
                    const Vec3 away = unitOr(flattened(Vec3(corner) - Vec3(from), along), Vec3(0.0));
                    add(glm::conjugate(pose.orientation) * away);
                }
            }
        });
    }

    /// Of the triangles that share the edge or vertex, one answers for it.
    [[nodiscard]] bool belongsTo(const StaticTriangle& triangle) const {
        return owner_ == std::pair(triangle.mesh, triangle.index);
    }

    /// Whether the mesh falls away on all sides from a plane with this normal.
    [[nodiscard]] bool standsOut(const Vec3& normal) const {
        constexpr double kFlatSine = 1e-3; // Room for the rounding of positions.
        return std::all_of(directions_.begin(), directions_.begin() + count_,
                           [&](const Vec3& away) { return glm::dot(away, normal) <= kFlatSine; });
    }

private:
    static bool isSame(const glm::vec3& a, const glm::vec3& b) { return glm::distance(a, b) <= kWeldMetres; }
    static bool hasCorner(const StaticTriangle& triangle, const glm::vec3& point) {
        return std::any_of(triangle.corners.begin(), triangle.corners.end(),
                           [&](const glm::vec3& corner) { return isSame(corner, point); });
    }

    void add(const Vec3& away) {
        const auto end = directions_.begin() + count_;
        if (end != directions_.end() && std::find(directions_.begin(), end, away) == end) {
            directions_[count_++] = away;
        }
    }

    std::optional<std::pair<std::uint32_t, std::uint32_t>> owner_; ///< A mesh, and a triangle of it.
    std::array<Vec3, 32> directions_ = {};
    std::size_t count_ = 0;
};

/// One way to push the hull clear of an edge or a vertex, in the frame of the hull's next pose.
struct SeparatingAxis {
    Vec3 normal = {0.0, 1.0, 0.0};
    Vec3 hullPoint = {0.0, 0.0, 0.0};
    Vec3 meshPoint = {0.0, 0.0, 0.0};
    bool touches = true;  ///< False for edges whose lines cross beyond the end of either.
    std::size_t face = 0; ///< Of the hull, to show as hit.
};

/// Adds contacts along the best of the axes that axisAt() offers for the numbers below `count`.
template <typename AxisAt>
void pushAlongBestAxis(HullProbe& probe, Material material, std::size_t count, const AxisAt& axisAt) {
    constexpr double kMaxOverlap = 0.2;  // m; a hull is never so deep in, so that way leads out of the far side.
    constexpr double kSameAxis = 0.9995; // The cosine of about 2°.
    const Pose& next = probe.nextPose();
    const auto gapNow = [&](const SeparatingAxis& axis) {
        return glm::dot(next.toLocal(probe.body().pose().toWorld(axis.hullPoint)) - axis.meshPoint, axis.normal);
    };
    struct Best {
        double gap = -HUGE_VAL;
        Vec3 normal = {0.0, 0.0, 0.0};
    };
    Best shallowest;
    Best widestNow;
    for (std::size_t i = 0; i < count; ++i) {
        if (const std::optional<SeparatingAxis> axis = axisAt(i); axis && gapNow(*axis) > -kMaxOverlap) {
            const double gapNext = glm::dot(axis->hullPoint - axis->meshPoint, axis->normal);
            shallowest = gapNext > shallowest.gap ? Best{gapNext, axis->normal} : shallowest;
            widestNow = gapNow(*axis) > widestNow.gap ? Best{gapNow(*axis), axis->normal} : widestNow;
        }
    }
    // The car rides over what it only grazes. Anything deeper stops it on the side that it came from.
    const Vec3 best = shallowest.gap >= -HullProbe::kGraze ? shallowest.normal : widestNow.normal;
    for (std::size_t i = 0; i < count && best != Vec3(0.0); ++i) {
        const std::optional<SeparatingAxis> axis = axisAt(i);
        if (axis && axis->touches && glm::dot(axis->normal, best) > kSameAxis && gapNow(*axis) > -kMaxOverlap &&
            addMeshContact(probe, axis->hullPoint, next.orientation * axis->normal, gapNow(*axis), material)) {
            probe.markFace(axis->face);
        }
    }
}

/// The axis square to a hull's edge and a mesh's, if the hull's edge is the part of it that leads that way.
std::optional<SeparatingAxis> axisBetween(const Hull& hull, const HullEdge& edge, const Vec3& from, const Vec3& to) {
    constexpr double kParallelSine = 1e-3;
    constexpr double kLevelSine = 0.03; // Both ends of a face that lies almost flat on the edge rest on it.
    const Vec3& start = hull.points[edge.ends[0]];
    const Vec3 run = hull.points[edge.ends[1]] - start;
    const Vec3 square = glm::cross(run, to - from);
    const double size = glm::length(square);
    if (size <= kParallelSine * glm::length(run) * glm::distance(from, to)) {
        return std::nullopt;
    }
    const Vec3& left = hull.faces[edge.faces[0]].normal;
    const Vec3& right = hull.faces[edge.faces[1]].normal;
    const Vec3 normal = square / (glm::dot(square, left + right) < 0.0 ? size : -size);
    const double slack = kLevelSine * glm::length(run);
    if (glm::dot(normal, glm::cross(left, run)) < -slack || glm::dot(normal, glm::cross(run, right)) < -slack) {
        return std::nullopt;
    }
    const double hullShare = glm::dot(glm::cross(from - start, to - from), square) / squared(size);
    const double meshShare = glm::dot(glm::cross(from - start, run), square) / squared(size);
    return SeparatingAxis{normal, start + run * std::clamp(hullShare, 0.0, 1.0), from,
                          std::min(hullShare, meshShare) >= 0.0 && std::max(hullShare, meshShare) <= 1.0,
                          edge.faces[glm::dot(normal, left) < glm::dot(normal, right) ? 0 : 1]};
}

void collideMeshEdge(HullProbe& probe, const Fan& fan, Material material, const Vec3& from, const Vec3& to) {
    const Hull& hull = probe.hull();
    pushAlongBestAxis(probe, material, hull.edges.size(), [&](std::size_t edge) {
        const std::optional<SeparatingAxis> axis = axisBetween(hull, hull.edges[edge], from, to);
        return axis && fan.standsOut(axis->normal) ? axis : std::nullopt;
    });
}

void collideMeshVertex(HullProbe& probe, const Fan& fan, Material material, const Vec3& vertex) {
    const Hull& hull = probe.hull();
    pushAlongBestAxis(probe, material, hull.faces.size(), [&](std::size_t face) {
        const HullFace& plane = hull.faces[face];
        const SeparatingAxis axis = {-plane.normal, vertex - plane.normal * plane.heightOf(vertex), vertex, true, face};
        return fan.standsOut(axis.normal) ? std::optional(axis) : std::nullopt;
    });
}

template <typename Solid>
void collideEdgesAndVertices(HullProbe& probe, const Solid& solid, const StaticTriangle& triangle) {
    const Pose& next = probe.nextPose();
    for (std::size_t corner = 0; corner < triangle.corners.size(); ++corner) {
        const glm::vec3& from = triangle.corners[corner];
        const glm::vec3& to = triangle.corners[(corner + 1) % triangle.corners.size()];
        const Vec3 start = next.toLocal(from);
        const Vec3 end = next.toLocal(to);
        const std::optional<ClippedSegment> piece = probe.hull().clip(start, end, HullProbe::kMargin);
        if (!piece) {
            continue;
        }
        if (const Fan fan(solid, next, from, to); fan.belongsTo(triangle)) {
            collideMeshEdge(probe, fan, triangle.material, start, end);
        }
        if (!piece->faces[0]) {
            if (const Fan fan(solid, next, from, from); fan.belongsTo(triangle)) {
                collideMeshVertex(probe, fan, triangle.material, start);
            }
        }
    }
}

/// Holds the hull at its next pose, and the rays to its points.
Box boundsOfHullAndRays(const HullProbe& probe) {
    const Hull& hull = probe.hull();
    const glm::dmat3 axes = glm::mat3_cast(probe.nextPose().orientation);
    const Vec3 half = 0.5 * (hull.high - hull.low) + HullProbe::kMargin;
    const Vec3 reach = glm::abs(axes[0]) * half.x + glm::abs(axes[1]) * half.y + glm::abs(axes[2]) * half.z;
    const Vec3 middle = probe.nextPose().position + axes * (0.5 * (hull.low + hull.high));
    return {glm::min(middle - reach, probe.body().position()), glm::max(middle + reach, probe.body().position())};
}

template <typename Solid>
void collideSolid(HullProbe& probe, const Box& bounds, const Solid& solid) {
    bool pointsDone = false;
    solid.search(bounds, [&](const StaticTriangle& triangle) {
        if (!reachesPlane(probe, triangle)) {
            return;
        }
        // The points come first, since they matter most if room for contacts runs out.
        if (!pointsDone) {
            collideHullPoints(probe, solid);
            pointsDone = true;
        }
        collideEdgesAndVertices(probe, solid, triangle);
    });
}

} // namespace

void collideMeshes(HullProbe& probe, const MeshCollider& meshes) {
    collideSolid(probe, boundsOfHullAndRays(probe), FixedMeshes{meshes});
}

void collideScenery(HullProbe& probe, const SceneryCollider& scenery) {
    const Box bounds = boundsOfHullAndRays(probe);
    scenery.search(bounds, [&](const SolidObject& object) { collideSolid(probe, bounds, object); });
}

} // namespace camber
