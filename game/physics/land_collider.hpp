#pragma once

#include "game/physics/plan.hpp"
#include "game/physics/ray.hpp"
#include "game/physics/triangle_tree.hpp"

#include <limits>

namespace camber {

/// The triangle of the land that a ray last started over, in the form that answers the next ray soonest.
struct LandCursor {
    static constexpr std::uint32_t kNowhere = std::numeric_limits<std::uint32_t>::max();

    std::uint32_t triangle = kNowhere;
    Surface surface = Surface::Asphalt;
    Vec3 normal = {0.0, 1.0, 0.0};
    double offset = 0.0;                ///< m; its plane is dot(normal, point) = offset.
    std::array<PlanLine, 3> edges = {}; ///< Edge k runs from corner k to the next.
};

/// Answers rays from above the open land by walking from each triangle to its neighbours. The land is a single layer,
/// so a ray can meet only the triangles that it passes over. The land must outlive it.
class LandCollider {
public:
    enum class Answer : std::uint8_t { Hit, Miss, Unsure };

    /// `tree` holds the land as its mesh number `meshInTree`. `others` are all else that a ray may hit.
    LandCollider(const Mesh& land, const TriangleTree& tree, std::uint32_t meshInTree,
                 std::span<const Mesh* const> others);

    /// Unsure if the ray starts under the land or far from the cursor, or passes over or under anything else.
    /// The cursor must be somewhere.
    [[nodiscard]] Answer cast(const Ray& ray, LandCursor& cursor, RayHit& hit) const {
        // A wheel is nearly always on the triangle that it was on a time step ago.
        const double distance =
            (cursor.offset - glm::dot(cursor.normal, ray.origin)) / glm::dot(cursor.normal, ray.direction);
        if (distance >= 0.0 && distance <= ray.length && glm::dot(cursor.normal, ray.direction) < 0.0 &&
            encloses(cursor.edges, ray.origin) && encloses(cursor.edges, ray.origin + ray.direction * distance)) {
            hit = {distance, cursor.normal, cursor.surface};
            return Answer::Hit;
        }
        return walk(ray, cursor, hit);
    }

    /// Puts the cursor on a triangle, or nowhere if that is not open land. Returns which.
    bool moveTo(std::uint32_t triangle, LandCursor& cursor) const;

private:
    struct Links {
        /// Across each edge.
        std::array<std::uint32_t, 3> neighbours = {LandCursor::kNowhere, LandCursor::kNowhere, LandCursor::kNowhere};
        Surface surface = Surface::Asphalt;
        bool isOpen = false; ///< It faces up, and nothing else lies over or under it.
    };

    void linkNeighbours();
    void closeWhereCovered(const TriangleTree& tree, std::uint32_t meshInTree, const Mesh& cover);
    [[nodiscard]] bool findOrigin(const Ray& ray, LandCursor& cursor) const;
    [[nodiscard]] Answer walk(const Ray& ray, LandCursor& cursor, RayHit& hit) const;

    const Mesh& land_;
    std::vector<Links> links_; ///< For each of the land's triangles.
};

} // namespace camber
