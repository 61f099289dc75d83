#pragma once

#include "trackformat/error.hpp"
#include "trackformat/model.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace camber {

/// On a car, this material takes the player's colour wherever its texture is transparent, or it has none.
inline constexpr std::string_view kPaintMaterial = "paint";

struct ModelVertex {
    glm::vec3 position = {0.0F, 0.0F, 0.0F};
    glm::vec3 normal = {0.0F, 1.0F, 0.0F}; ///< The triangle's own, where the file has none.
    glm::vec2 uv = {0.0F, 0.0F};           ///< From the texture's top left corner.
    glm::vec3 colour = {1.0F, 1.0F, 1.0F}; ///< sRGB; multiplies the material's.
};

struct ModelMaterial {
    std::string name = {};
    glm::vec3 colour = {0.8F, 0.8F, 0.8F}; ///< sRGB; multiplies the texture.
    float gloss = 0.0F;
    SharedTexture texture = {}; ///< May be null.
    bool twoSided = false;
};

/// An OBJ's group or a glTF's node.
struct ModelGroup {
    std::string name = {};
    std::optional<std::size_t> parent = {}; ///< An earlier group.
};

/// The triangles of one group that share a material.
struct ModelPart {
    std::size_t group = 0;
    std::size_t material = 0;
    std::vector<ModelVertex> vertices = {}; ///< Three a triangle.
};

/// What a model's file holds, in its own units and axes, with every node's transform applied.
struct ModelFile {
    std::vector<ModelMaterial> materials = {};
    std::vector<ModelGroup> groups = {};
    std::vector<ModelPart> parts = {};
    std::vector<Warning> warnings = {}; ///< Of materials and textures that it has to do without.
};

/// Makes normals unit vectors, or the triangle's own where they are zero, and keeps colours from 0 to 1.
/// Throws Error for a number that is not finite, or far too large.
void tidyVertices(ModelPart& part);

[[nodiscard]] Shading shadingOf(const ModelMaterial& material);

/// Corners that triangles share are stored once. A two-sided part that is not closed gets a back.
void addPart(Model& model, const ModelPart& part, const ModelMaterial& material, const Shading& shading);

/// All its parts as one rigid thing.
[[nodiscard]] Model modelOf(const ModelFile& file);

} // namespace camber
