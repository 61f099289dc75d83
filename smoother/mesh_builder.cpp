#include "smoother/mesh_builder.hpp"

#include <glm/geometric.hpp>

namespace camber {

MeshBuilder::MeshBuilder(Mesh mesh) : mesh_(std::move(mesh)) {
    for (const MeshPart& part : mesh_.parts) {
        const auto first = mesh_.triangles.begin() + static_cast<std::ptrdiff_t>(part.firstTriangle);
        triangles_[part.material].assign(first, first + static_cast<std::ptrdiff_t>(part.triangleCount));
    }
    mesh_.parts.clear();
    mesh_.triangles.clear();
}

std::uint32_t MeshBuilder::addVertex(const glm::dvec3& position, const glm::dvec3& normal, const glm::dvec2& uv) {
    mesh_.positions.emplace_back(position);
    mesh_.normals.emplace_back(normal);
    mesh_.uvs.emplace_back(uv);
    return static_cast<std::uint32_t>(mesh_.positions.size() - 1);
}

void MeshBuilder::addTriangle(Material material, const glm::uvec3& corners) {
    constexpr double kSmallestSquareMetres = 1e-6;
    // Judged on the stored floats, since those are what readers will see.
    const glm::dvec3 first = mesh_.positions[corners.x];
    const glm::dvec3 face =
        glm::cross(glm::dvec3(mesh_.positions[corners.y]) - first, glm::dvec3(mesh_.positions[corners.z]) - first);
    const glm::dvec3 normal = mesh_.normals[corners.x] + mesh_.normals[corners.y] + mesh_.normals[corners.z];
    if (glm::dot(face, normal) / 6.0 > kSmallestSquareMetres) {
        triangles_[material].push_back(corners);
    }
}

void MeshBuilder::addQuad(Material material, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
    addTriangle(material, {a, b, c});
    addTriangle(material, {a, c, d});
}

Mesh MeshBuilder::finish() {
    for (const auto& [material, triangles] : triangles_) {
        mesh_.parts.push_back({material, mesh_.triangles.size(), triangles.size()});
        mesh_.triangles.insert(mesh_.triangles.end(), triangles.begin(), triangles.end());
    }
    return mesh_.triangles.empty() ? Mesh{} : std::move(mesh_);
}

} // namespace camber
