#pragma once

#include "trackformat/models/model_file.hpp"
#include "trackformat/models/model_limits.hpp"

#include <array>
#include <filesystem>
#include <functional>
#include <map>

namespace camber {

inline constexpr std::array<std::string_view, 3> kModelExtensions = {".glb", ".gltf", ".obj"};

[[nodiscard]] bool hasModelExtension(const std::filesystem::path& path);

struct ModelOptions {
    /// Whether a model may use files anywhere. If not, they must lie under its own folder or `sharedFolder`, so that a
    /// stranger's model cannot copy private files into a track that is then passed on.
    bool usesAnyFile = false;
    std::optional<std::filesystem::path> sharedFolder = {};
    bool readsTextures = true;
    /// Reads a picture that is neither PNG nor JPEG, or throws Error. May be empty.
    std::function<Texture(std::string_view bytes)> parseOtherPicture = {};
};

/// Reads glTF and OBJ models, and pictures. All that one loader reads counts against one kMaxUnpackedBytes, and
/// models that use one picture share its texture.
class ModelLoader {
public:
    explicit ModelLoader(ModelOptions options = {}) : options_(std::move(options)) {}

    /// Throws Error for a broken model. A material file or texture that cannot be read is a warning.
    [[nodiscard]] ModelFile read(const std::filesystem::path& path);
    /// The same from bytes. Files that they name are looked for beside `path`.
    [[nodiscard]] ModelFile parse(std::string_view bytes, const std::filesystem::path& path);
    /// Throws Error.
    [[nodiscard]] SharedTexture readPicture(const std::filesystem::path& path);

private:
    friend class ModelContext;

    [[nodiscard]] std::string readBytes(const std::filesystem::path& path);
    [[nodiscard]] SharedTexture textureFrom(std::string_view bytes);

    ModelOptions options_;
    UnpackBudget budget_;
    std::map<std::filesystem::path, SharedTexture> pictures_;
    std::map<SharedTexture, SharedTexture> opaqueTextures_;
};

} // namespace camber
