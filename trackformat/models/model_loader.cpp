#include "trackformat/models/model_loader.hpp"

#include "trackformat/files.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/models/model_context.hpp"
#include "trackformat/models/picture.hpp"
#include "trackformat/words.hpp"

namespace camber {

bool hasModelExtension(const std::filesystem::path& path) {
    return indexOfWord(kModelExtensions, path.extension().string()).has_value();
}

ModelFile ModelLoader::read(const std::filesystem::path& path) {
    return parse(readBytes(path), path);
}

ModelFile ModelLoader::parse(std::string_view bytes, const std::filesystem::path& path) {
    try {
        ModelContext context(*this, path);
        const bool isGltf = hasModelExtension(path) && !isSameWord(path.extension().string(), ".obj");
        ModelFile file = isGltf ? parseGltf(bytes, context) : parseObj(bytes, context);
        if (file.parts.empty()) {
            throw Error("the file has no faces; export the model again as glTF or OBJ");
        }
        for (ModelPart& part : file.parts) {
            tidyVertices(part);
        }
        file.warnings = std::move(context.warnings());
        return file;
    } catch (const Error& error) {
        throw Error(error.what(), {path.string()});
    }
}

SharedTexture ModelLoader::readPicture(const std::filesystem::path& path) {
    std::error_code reportedByRead;
    SharedTexture& texture = pictures_[std::filesystem::weakly_canonical(path, reportedByRead)];
    if (!texture) {
        texture = textureFrom(readBytes(path));
    }
    return texture;
}

std::string ModelLoader::readBytes(const std::filesystem::path& path) {
    std::error_code reportedByRead;
    const std::uintmax_t size = std::filesystem::file_size(path, reportedByRead);
    budget_.countBytes(reportedByRead || size > kMaxInputBytes ? 0 : size);
    return readFile(path, "simplify the model, or scale its pictures down");
}

SharedTexture ModelLoader::textureFrom(std::string_view bytes) {
    const bool isOther = options_.parseOtherPicture && !isPngOrJpeg(bytes);
    return std::make_shared<const Texture>(isOther ? options_.parseOtherPicture(bytes) : parsePicture(bytes, budget_));
}

} // namespace camber
