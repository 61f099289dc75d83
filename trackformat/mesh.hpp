#pragma once

#include "trackformat/buffer.hpp"
#include "trackformat/material.hpp"
#include "trackformat/span.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace camber {

/// A run of a Mesh's triangles that share a material.
struct MeshPart {
    Material material = Material::Asphalt;
    std::size_t firstTriangle = 0;
    std::size_t triangleCount = 0;

    bool operator==(const MeshPart&) const = default;
};

struct Mesh {
    Buffer<glm::vec3> positions = {}; ///< m, from Track::origin.
    Buffer<glm::vec3> normals = {};   ///< Unit length.
    Buffer<glm::vec2> uvs = {};
    Buffer<glm::uvec3> triangles = {}; ///< Counter-clockwise, seen from the normals' side.
    std::vector<MeshPart> parts = {};  ///< Cover `triangles` in order; one for each material in use.

    bool operator==(const Mesh&) const = default;
};

} // namespace camber
