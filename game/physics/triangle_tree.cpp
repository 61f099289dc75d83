#include "game/physics/triangle_tree.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <bit>
#include <utility>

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

/// Puts two zeros between each of the low 21 bits and the next.
std::uint64_t spreadBits(std::uint64_t bits) {
    bits = (bits | bits << 32U) & 0x001f00000000ffffU;
    bits = (bits | bits << 16U) & 0x001f0000ff0000ffU;
    bits = (bits | bits << 8U) & 0x100f00f00f00f00fU;
    bits = (bits | bits << 4U) & 0x10c30c30c30c30c3U;
    return (bits | bits << 2U) & 0x1249249249249249U;
}

/// Each triangle's Morton code and its index, in the order of the codes.
std::vector<std::pair<std::uint64_t, std::uint32_t>> mortonOrder(std::span<const StaticTriangle> triangles) {
    constexpr double kLastCell = (1U << 21U) - 1U; // Three coordinates share 64 bits.
    Box all;
    for (const StaticTriangle& triangle : triangles) {
        all.add(triangle.bounds());
    }
    const glm::dvec3 low = all.low;
    const glm::dvec3 size = glm::dvec3(all.high) - low;
    const double cellsAMetre = kLastCell / std::max({size.x, size.y, size.z});
    std::vector<std::pair<std::uint64_t, std::uint32_t>> order(triangles.size());
    for (std::uint32_t i = 0; i < order.size(); ++i) {
        const Box box = triangles[i].bounds();
        const glm::uvec3 cell = (0.5 * (glm::dvec3(box.low) + glm::dvec3(box.high)) - low) * cellsAMetre;
        order[i] = {spreadBits(cell.x) << 2U | spreadBits(cell.z) << 1U | spreadBits(cell.y), i};
    }
    std::sort(order.begin(), order.end());
    return order;
}

} // namespace

TriangleTree::TriangleTree(std::span<const Mesh* const> meshes) {
    const std::vector<StaticTriangle> unsorted = trianglesOf(meshes);
    const std::uint32_t count = static_cast<std::uint32_t>(unsorted.size());
    if (count > 0) {
        std::vector<std::uint64_t> codes;
        codes.reserve(count);
        triangles_.reserve(count);
        for (const auto& [code, index] : mortonOrder(unsorted)) {
            codes.push_back(code);
            triangles_.push_back(unsorted[index]);
        }
        nodes_.reserve(count);
        addNodes(codes, 0, count);
    }
    nodes_.push_back({.firstTriangle = count});
}

Box TriangleTree::addNodes(std::span<const std::uint64_t> codes, std::uint32_t first, std::uint32_t end) {
    constexpr std::uint32_t kMaxLeafTriangles = 4;
    const std::size_t node = nodes_.size();
    nodes_.emplace_back();
    Box box;
    if (end - first <= kMaxLeafTriangles) {
        for (std::uint32_t triangle = first; triangle < end; ++triangle) {
            box.add(triangles_[triangle].bounds());
        }
    } else {
        // The highest bit in which the codes differ cuts their cell of space in two. Equal codes are halved by count.
        const std::uint64_t bit = std::bit_floor(codes[first] ^ codes[end - 1]);
        const auto upper = std::partition_point(codes.begin() + first, codes.begin() + end,
                                                [bit](std::uint64_t code) { return (code & bit) == 0; });
        const std::uint32_t middle =
            bit != 0 ? static_cast<std::uint32_t>(upper - codes.begin()) : first + (end - first) / 2;
        box = addNodes(codes, first, middle);
        box.add(addNodes(codes, middle, end));
    }
    nodes_[node] = {box, first, static_cast<std::uint32_t>(nodes_.size())};
    return box;
}

} // namespace camber
