#pragma once

#include "trackformat/box.hpp"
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

/// A bounding volume hierarchy over the triangles of any meshes, sorted along a Morton curve.
/// After Lauterbach and others, "Fast BVH Construction on GPUs", 2009.
class TriangleTree {
public:
    /// Leaves out triangles that have no area.
    explicit TriangleTree(std::span<const Mesh* const> meshes);

    [[nodiscard]] bool empty() const { return triangles_.empty(); }
    [[nodiscard]] const Box& bounds() const { return nodes_.front().box; }

    /// Calls visit(triangle) for each triangle whose box, like every box above it, passes wanted(box). Triangles come
    /// in the order of their addresses.
    template <typename Wanted, typename Visit>
    void search(Wanted wanted, Visit visit) const {
        const std::size_t end = nodes_.size() - 1;
        for (std::size_t index = 0; index < end;) {
            const Node& node = nodes_[index];
            if (!wanted(node.box)) {
                index = node.next;
                continue;
            }
            // A branch starts at the same triangle as its first child, and so has none of its own.
            const std::uint32_t last = nodes_[++index].firstTriangle;
            for (std::uint32_t triangle = node.firstTriangle; triangle < last; ++triangle) {
                if (wanted(triangles_[triangle].bounds())) {
                    visit(triangles_[triangle]);
                }
            }
        }
    }

private:
    struct Node {
        Box box = {};
        std::uint32_t firstTriangle = 0;
        std::uint32_t next = 0; ///< The first node that is not under this one.
    };

    /// Appends the nodes for the triangles from `first` up to `end`, and returns their box.
    Box addNodes(std::span<const std::uint64_t> codes, std::uint32_t first, std::uint32_t end);

    std::vector<StaticTriangle> triangles_;
    std::vector<Node> nodes_; ///< Depth first, and then one more that only marks the end.
};

} // namespace camber
