#pragma once

#include "trackformat/models/gltf_document.hpp"

namespace camber {

/// A glTF's scene, cut down to what assimp is to read. The library trusts a file's sizes and indices, and opens
/// whatever it names, so it is given only nodes and triangles that have been checked and counted.
struct GltfGeometry {
    std::string glb = {}; ///< Needs no other file. Each node's name is its index in `groups`.
    std::vector<ModelGroup> groups = {};
    /// For each group, the material of each of its primitives: the document's index for it, if it has one.
    std::vector<std::vector<std::optional<std::size_t>>> materials = {};
    std::size_t triangles = 0;
};

[[nodiscard]] GltfGeometry geometryOf(GltfDocument& document, ModelContext& context);

/// A material's `baseColorTexture`, or an empty object.
[[nodiscard]] const nlohmann::json& colourTextureOf(const nlohmann::json& material);
/// A `textureInfo`'s KHR_texture_transform, or an empty object.
[[nodiscard]] const nlohmann::json& textureTransformOf(const nlohmann::json& texture);
/// What older files have in place of `pbrMetallicRoughness`, or an empty object.
[[nodiscard]] const nlohmann::json& specularGlossinessOf(const nlohmann::json& material);

} // namespace camber
