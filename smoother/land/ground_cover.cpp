#include "smoother/land/ground_cover.hpp"

namespace camber::land {
namespace {

// Cosines of the slope.
constexpr float kSteepestGrass = 0.72F; ///< 44°
constexpr float kSteepestRock = 0.42F;  ///< 65°; beside a road, what is steeper has been built.
constexpr double kRetainingWallReachMetres = 5.0;

Material materialOfFace(const glm::vec3& face, const glm::vec3& middle, Surface surface,
                        const PanelTree& groundedRoad) {
    if (face.y >= kSteepestGrass * glm::length(face)) {
        return surface == Surface::Asphalt ? Material::Tarmac : materialOf(surface);
    }
    const bool isWall =
        face.y < kSteepestRock * glm::length(face) && groundedRoad.nearestTo(planOf(middle), kRetainingWallReachMetres);
    return isWall ? Material::Concrete : Material::Rock;
}

} // namespace

Mesh coverGround(BareMesh bare, Surface land, const PanelTree& groundedRoad) {
    Mesh ground = std::move(bare.mesh);
    // The slight lean keeps a vertex between upright faces from having no normal.
    ground.normals.assign(ground.positions.size(), {0.0F, 1e-6F, 0.0F});
    std::vector<Material> materials;
    for (const glm::uvec3& triangle : ground.triangles) {
        const std::array<glm::vec3, 3> corners = {ground.positions[triangle.x], ground.positions[triangle.y],
                                                  ground.positions[triangle.z]};
        const glm::vec3 face = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        materials.push_back(materialOfFace(face, (corners[0] + corners[1] + corners[2]) / 3.0F,
                                           bare.verges[materials.size()].value_or(land), groundedRoad));
        for (int corner = 0; corner < 3; ++corner) {
            // Weighted by the area that is seen from above, so a wall does not darken the shoulder at its top.
            ground.normals[triangle[corner]] += face * std::max(face.y, 0.0F) / (glm::length(face) + 1e-12F);
        }
    }
    for (std::size_t vertex = 0; vertex < ground.positions.size(); ++vertex) {
        ground.normals[vertex] = glm::normalize(ground.normals[vertex]);
        ground.uvs.emplace_back(planOf(ground.positions[vertex]) / kTextureRepeatMetres);
    }
    Buffer<glm::uvec3> sorted;
    sorted.reserve(ground.triangles.size());
    for (const Material material : {Material::Grass, Material::Sand, Material::Snow, Material::Gravel, Material::Tarmac,
                                    Material::Rock, Material::Concrete}) {
        const std::size_t first = sorted.size();
        for (std::size_t triangle = 0; triangle < materials.size(); ++triangle) {
            if (materials[triangle] == material) {
                sorted.push_back(ground.triangles[triangle]);
            }
        }
        if (sorted.size() > first) {
            ground.parts.push_back({material, first, sorted.size() - first});
        }
    }
    ground.triangles = std::move(sorted);
    return ground;
}

} // namespace camber::land
