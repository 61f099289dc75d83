#pragma once

#include "game/physics/box_tree.hpp"
#include "trackformat/mesh.hpp"

#include <glm/geometric.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace camber {

/// One triangle of a mesh that never moves.
struct StaticTriangle {
    std::array<glm::vec3, 3> corners = {};
    std::uint32_t index = 0; ///< Into its mesh's triangles.
    std::uint32_t mesh = 0;  ///< Into the meshes that the tree was built from.
    Surface surface = Surface::Asphalt;
    Material material = Material::Asphalt;

    /// Square to its front, and twice its area long.
    [[nodiscard]] glm::dvec3 area() const {
        const glm::dvec3 first = corners[0];
        return glm::cross(glm::dvec3(corners[1]) - first, glm::dvec3(corners[2]) - first);
    }
    [[nodiscard]] Box bounds() const {
        return {glm::min(glm::min(corners[0], corners[1]), corners[2]),
                glm::max(glm::max(corners[0], corners[1]), corners[2])};
    }
};

/// The triangles of any meshes, in a tree of boxes.
class TriangleTree {
public:
    /// Leaves out triangles that have no area.
    explicit TriangleTree(std::span<const Mesh* const> meshes);

    [[nodiscard]] bool empty() const { return triangles_.empty(); }
    [[nodiscard]] const Box& bounds() const { return tree_.bounds(); }

    /// Calls visit(triangle) for each triangle whose box, like every box above it, passes wanted(box). Triangles come
    /// in the order of their addresses.
    template <typename Wanted, typename Visit>
    void search(Wanted wanted, Visit visit) const {
        tree_.search(wanted, [&](std::uint32_t place) {
            if (wanted(triangles_[place].bounds())) {
                visit(triangles_[place]);
            }
        });
    }

private:
    std::vector<StaticTriangle> triangles_; ///< In the tree's order.
    BoxTree tree_;
};

} // namespace camber
