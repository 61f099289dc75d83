#pragma once

#include "trackformat/mesh.hpp"

#include <map>
#include <vector>

namespace camber {

/// Collects triangles in any order into a Mesh, with a part for each material.
class MeshBuilder {
public:
    /// Carries on from what `mesh` holds.
    explicit MeshBuilder(Mesh mesh = {});

    /// Returns its index.
    std::uint32_t addVertex(const glm::dvec3& position, const glm::dvec3& normal, const glm::dvec2& uv);
    /// Counter-clockwise. One that has no area, or faces away from its normals, is left out.
    void addTriangle(Material material, const glm::uvec3& corners);
    void addQuad(Material material, std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);

    [[nodiscard]] Mesh finish();

private:
    Mesh mesh_;
    std::map<Material, std::vector<glm::uvec3>> triangles_;
};

} // namespace camber
