#pragma once

#include "smoother/mesh_builder.hpp"

#include <array>
#include <span>

namespace camber::land {

/// Collects flat faces into a Mesh, with a part for each material.
class FaceList {
public:
    /// The corners run counter-clockwise, seen from outside; clockwise if `mirrored`. What has no area is left out.
    void addQuad(Material material, std::array<glm::dvec3, 4> corners, bool mirrored = false);

    /// The faces between two cross-sections with the same number of points. Seen looking from `near` to `far`, the
    /// points run clockwise round the solid, unless `mirrored`.
    void addSkin(Material material, std::span<const glm::dvec3> near, std::span<const glm::dvec3> far, bool mirrored);

    /// A solid between two four-cornered ends, whichever way round they run.
    void addBlock(Material material, const std::array<glm::dvec3, 4>& near, const std::array<glm::dvec3, 4>& far);

    [[nodiscard]] Mesh finish() { return mesh_.finish(); }

private:
    MeshBuilder mesh_;
};

} // namespace camber::land
