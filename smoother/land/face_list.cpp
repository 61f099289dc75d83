#include "smoother/land/face_list.hpp"

#include "smoother/land/panels.hpp"

#include <algorithm>

namespace camber::land {
namespace {

constexpr double kSmallestFaceSquareMetres = 1e-4;

} // namespace

void FaceList::addQuad(Material material, std::array<glm::dvec3, 4> corners, bool mirrored) {
    if (mirrored) {
        std::ranges::reverse(corners);
    }
    const glm::dvec3 face = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
    if (glm::length(face) < kSmallestFaceSquareMetres) {
        return;
    }
    const glm::dvec3 normal = glm::normalize(face);
    // The texture is projected along the axis that the face is most nearly square to.
    const glm::dvec3 facing = glm::abs(normal);
    const bool isLevel = facing.y > std::max(facing.x, facing.z);
    const std::uint32_t first = static_cast<std::uint32_t>(mesh_.positions.size());
    for (const glm::dvec3& corner : corners) {
        mesh_.positions.emplace_back(corner);
        mesh_.normals.emplace_back(normal);
        const glm::dvec2 flat =
            isLevel ? planOf(corner) : glm::dvec2(facing.x > facing.z ? corner.z : corner.x, -corner.y);
        mesh_.uvs.emplace_back(flat / kTextureRepeatMetres);
    }
    for (const glm::uvec3& triangle : {glm::uvec3(0, 1, 2) + first, glm::uvec3(0, 2, 3) + first}) {
        const glm::dvec3 start = mesh_.positions[triangle.x];
        const glm::dvec3 half = glm::cross(glm::dvec3(mesh_.positions[triangle.y]) - start,
                                           glm::dvec3(mesh_.positions[triangle.z]) - start);
        if (glm::dot(half, normal) > kSmallestFaceSquareMetres) {
            triangles_[material].push_back(triangle);
        }
    }
}

void FaceList::addSkin(Material material, std::span<const glm::dvec3> near, std::span<const glm::dvec3> far,
                       bool mirrored) {
    for (std::size_t point = 0; point + 1 < near.size(); ++point) {
        addQuad(material, {near[point], near[point + 1], far[point + 1], far[point]}, mirrored);
    }
}

void FaceList::addBlock(Material material, const std::array<glm::dvec3, 4>& near,
                        const std::array<glm::dvec3, 4>& far) {
    const bool mirrored = glm::dot(glm::cross(near[2] - near[0], near[3] - near[1]), far[0] - near[0]) < 0.0;
    addSkin(material, std::array{near[0], near[1], near[2], near[3], near[0]},
            std::array{far[0], far[1], far[2], far[3], far[0]}, mirrored);
    addQuad(material, near, !mirrored);
    addQuad(material, far, mirrored);
}

Mesh FaceList::finish() {
    for (const auto& [material, triangles] : triangles_) {
        mesh_.parts.push_back({material, mesh_.triangles.size(), triangles.size()});
        mesh_.triangles.insert(mesh_.triangles.end(), triangles.begin(), triangles.end());
    }
    return mesh_.triangles.empty() ? Mesh{} : std::move(mesh_);
}

} // namespace camber::land
