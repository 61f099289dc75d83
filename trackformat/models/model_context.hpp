#pragma once

#include "trackformat/models/model_loader.hpp"

namespace camber {

/// A format's reader reaches everything outside the model's own bytes through this.
class ModelContext {
public:
    ModelContext(ModelLoader& loader, std::filesystem::path path) : loader_(loader), path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] UnpackBudget& budget() { return loader_.budget_; }
    [[nodiscard]] std::vector<Warning>& warnings() { return warnings_; }

    /// The file that `namedIn` means, if it is there and the model may use it.
    [[nodiscard]] std::optional<std::filesystem::path> find(std::string_view name,
                                                            const std::filesystem::path& namedIn);
    /// Why find() found nothing. `what` is such as "texture".
    [[nodiscard]] Warning notFound(std::string_view what, std::string_view name,
                                   const std::filesystem::path& namedIn) const;
    [[nodiscard]] std::string readBytes(const std::filesystem::path& path) { return loader_.readBytes(path); }

    /// These two warn, and give null, if there is no texture to be had.
    [[nodiscard]] SharedTexture textureNamed(const std::string& name, const std::filesystem::path& namedIn);
    [[nodiscard]] SharedTexture textureIn(std::string_view bytes, std::string_view label);
    /// The texture without its transparency.
    [[nodiscard]] SharedTexture opaque(const SharedTexture& texture);

    /// Throws Error if a model of so many triangles is over a limit.
    void countTriangles(std::size_t count);

private:
    void warnOfTexture(std::string_view name, const Error& error);

    ModelLoader& loader_;
    std::filesystem::path path_;
    std::vector<Warning> warnings_;
    std::map<std::string, SharedTexture> textures_;
    std::size_t namedFiles_ = 0;
};

/// Each throws Error, and leaves the vertices to tidyVertices().
[[nodiscard]] ModelFile parseObj(std::string_view bytes, ModelContext& context);
[[nodiscard]] ModelFile parseGltf(std::string_view bytes, ModelContext& context);

/// An Error's two halves, "what is wrong; what to do", with the first after `subject`.
[[nodiscard]] Warning warningFrom(std::string code, std::string_view subject, const Error& error, Place place);

} // namespace camber
