#pragma once

#include "trackformat/models/model_context.hpp"

#include <nlohmann/json.hpp>

#include <map>

namespace camber {

/// A `.gltf` or `.glb` file's JSON, and the bytes that it refers to. Everything here throws Error, or one of
/// nlohmann::json's exceptions, where the file breaks the format.
class GltfDocument {
public:
    /// `bytes` must outlive it.
    GltfDocument(std::string_view bytes, ModelContext& context);

    [[nodiscard]] const nlohmann::json& root() const { return root_; }
    /// Such as item("meshes", 2).
    [[nodiscard]] const nlohmann::json& item(const char* list, std::size_t index) const;
    [[nodiscard]] std::string_view bufferView(std::size_t index);
    /// Null, with a warning, if it cannot be read.
    [[nodiscard]] SharedTexture image(std::size_t index);

private:
    [[nodiscard]] std::string_view buffer(std::size_t index);
    [[nodiscard]] SharedTexture readImage(std::size_t index);

    ModelContext& context_;
    nlohmann::json root_;
    std::string_view binaryChunk_;
    std::map<std::size_t, std::string> buffers_;
    std::map<std::size_t, SharedTexture> images_;
};

[[noreturn]] void refuseGltf(std::string_view fault);

/// A member, or an empty object if there is none.
[[nodiscard]] const nlohmann::json& gltfMember(const nlohmann::json& object, const char* key);
/// An index, count or offset.
[[nodiscard]] std::size_t gltfCount(const nlohmann::json& value);
[[nodiscard]] std::size_t gltfCount(const nlohmann::json& object, const char* key, std::size_t fallback);
/// As many numbers as `fallback` has; one number stands alone, and more are in a list.
[[nodiscard]] std::vector<float> gltfNumbers(const nlohmann::json& object, const char* key,
                                             std::vector<float> fallback);

} // namespace camber
