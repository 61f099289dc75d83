#include "smoother/land/face_list.hpp"

#include "trackformat/from_above.hpp"
#include "trackformat/track.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cstdint>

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
    std::array<std::uint32_t, 4> vertices = {};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const glm::dvec3& corner = corners[index];
        const glm::dvec2 flat =
            isLevel ? planOf(corner) : glm::dvec2(facing.x > facing.z ? corner.z : corner.x, -corner.y);
        vertices[index] = mesh_.addVertex(corner, normal, flat / kTextureRepeatMetres);
    }
    // Judged on the stored floats, since those are what readers will see.
    const auto stored = [&corners](std::size_t index) { return glm::dvec3(glm::vec3(corners[index])); };
    for (std::size_t second = 1; second + 1 < corners.size(); ++second) {
        const glm::dvec3 half = glm::cross(stored(second) - stored(0), stored(second + 1) - stored(0));
        if (glm::dot(half, normal) > kSmallestFaceSquareMetres) {
            mesh_.addTriangle(material, {vertices[0], vertices[second], vertices[second + 1]});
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

} // namespace camber::land
