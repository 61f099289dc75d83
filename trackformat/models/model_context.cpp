#include "trackformat/models/model_context.hpp"

#include "trackformat/message_parts.hpp"
#include "trackformat/models/named_file.hpp"
#include "trackformat/models/picture.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

namespace camber {

std::optional<std::filesystem::path> ModelContext::find(std::string_view name, const std::filesystem::path& namedIn) {
    if (++namedFiles_ > kMaxNamedFiles) {
        throw Error("the model names over the limit of 1,000 files; pack its textures into fewer");
    }
    const ModelOptions& options = loader_.options_;
    std::vector<std::filesystem::path> bounds;
    if (!options.usesAnyFile) {
        bounds = {path_.parent_path(), options.sharedFolder.value_or(path_.parent_path())};
    }
    return findNamedFile(name, namedIn.parent_path(), bounds);
}

Warning ModelContext::notFound(std::string_view what, std::string_view name,
                               const std::filesystem::path& namedIn) const {
    const bool isOutside = findNamedFile(name, namedIn.parent_path()).has_value();
    return makeWarning(isOutside ? "file-outside-folder" : "missing-file",
                       fmt::format("the {} {} {}", what, inQuotes(name),
                                   isOutside ? "is outside the model's folder, so it is not read" : "is missing"),
                       "put it beside the model", {namedIn.string()});
}

SharedTexture ModelContext::textureNamed(const std::string& name, const std::filesystem::path& namedIn) {
    const std::string key = (namedIn.parent_path() / name).string();
    if (!loader_.options_.readsTextures || textures_.contains(key)) {
        return textures_[key];
    }
    SharedTexture& texture = textures_[key];
    if (const std::optional<std::filesystem::path> file = find(name, namedIn)) {
        try {
            texture = loader_.readPicture(*file);
        } catch (const Error& error) {
            warnOfTexture(name, error);
        }
    } else {
        warnings_.push_back(notFound("texture", name, namedIn));
    }
    return texture;
}

SharedTexture ModelContext::textureIn(std::string_view bytes, std::string_view label) {
    try {
        return loader_.options_.readsTextures ? loader_.textureFrom(bytes) : nullptr;
    } catch (const Error& error) {
        warnOfTexture(label, error);
        return {};
    }
}

SharedTexture ModelContext::opaque(const SharedTexture& texture) {
    SharedTexture& solid = loader_.opaqueTextures_[texture];
    if (solid || !texture) {
        return solid;
    }
    if (!hasTransparency(*texture)) {
        return solid = texture;
    }
    budget().countBytes(texture->rgba.size());
    Texture copy = *texture;
    for (std::size_t alpha = 3; alpha < copy.rgba.size(); alpha += 4) {
        copy.rgba[alpha] = 255;
    }
    return solid = std::make_shared<const Texture>(std::move(copy));
}

void ModelContext::countTriangles(std::size_t count) {
    requireTrianglesInLimits(count);
    budget().countBytes(3 * count * sizeof(ModelVertex));
}

void ModelContext::warnOfTexture(std::string_view name, const Error& error) {
    warnings_.push_back(
        warningFrom("bad-picture", fmt::format("the texture {} is left out", inQuotes(name)), error, {path_.string()}));
}

Warning warningFrom(std::string code, std::string_view subject, const Error& error, Place place) {
    const auto [fault, cure] = splitMessage(error.what());
    return makeWarning(std::move(code), fmt::format("{}: {}", subject, fault), std::string(cure), std::move(place));
}

} // namespace camber
