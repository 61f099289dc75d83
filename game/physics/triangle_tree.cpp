#include "game/physics/triangle_tree.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace camber {
namespace {

/// The surface that is drawn with a material. Weathered rock drives like dirt. Anything else, such as concrete or
/// tarmac, is as hard as asphalt.
Surface surfaceDrawnWith(Material material) {
    if (material == Material::Rock) {
        return Surface::Dirt;
    }
    const auto found = std::find_if(kSurfaces.begin(), kSurfaces.end(),
                                    [material](const SurfaceProperties& row) { return row.material == material; });
    return found != kSurfaces.end() ? found->surface : Surface::Asphalt;
}

std::vector<StaticTriangle> trianglesOf(std::span<const Mesh* const> meshes) {
    std::size_t count = 0;
    for (const Mesh* mesh : meshes) {
        count += mesh->triangles.size();
    }
    std::vector<StaticTriangle> triangles;
    triangles.reserve(count);
    for (std::uint32_t which = 0; which < meshes.size(); ++which) {
        const Mesh& mesh = *meshes[which];
        for (const MeshPart& part : mesh.parts) {
            const Surface surface = surfaceDrawnWith(part.material);
            for (std::size_t index = part.firstTriangle; index < part.firstTriangle + part.triangleCount; ++index) {
                const glm::uvec3& at = mesh.triangles[index];
                const StaticTriangle triangle = {{mesh.positions[at.x], mesh.positions[at.y], mesh.positions[at.z]},
                                                 static_cast<std::uint32_t>(index),
                                                 which,
                                                 surface,
                                                 part.material};
                if (triangle.area() != glm::dvec3(0.0)) {
                    triangles.push_back(triangle);
                }
            }
        }
    }
    return triangles;
}

} // namespace

TriangleTree::TriangleTree(std::span<const Mesh* const> meshes) {
    const std::vector<StaticTriangle> unsorted = trianglesOf(meshes);
    std::vector<Box> boxes(unsorted.size());
    std::ranges::transform(unsorted, boxes.begin(), &StaticTriangle::bounds);
    std::vector<std::uint32_t> order;
    tree_ = BoxTree(boxes, order);
    triangles_.reserve(order.size());
    for (const std::uint32_t index : order) {
        triangles_.push_back(unsorted[index]);
    }
}

} // namespace camber
