#pragma once

#include "trackformat/buffer.hpp"
#include "trackformat/span.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace camber {

/// What a triangle looks like. The first four are the Surfaces, in their order.
enum class Material : std::uint8_t { Asphalt, Dirt, Ice, Boost, Kerb, Wall, Underside };

inline constexpr std::array<std::string_view, 7> kMaterialNames = {"asphalt", "dirt", "ice",      "boost",
                                                                   "kerb",    "wall", "underside"};

[[nodiscard]] constexpr std::string_view nameOf(Material material) {
    return kMaterialNames[static_cast<std::size_t>(material)];
}

[[nodiscard]] constexpr Material materialOf(Surface surface) {
    return static_cast<Material>(surface);
}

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
