#include "trackformat/models/load_assets.hpp"

#include "trackformat/assets.hpp"
#include "trackformat/models/model_context.hpp"
#include "trackformat/models/named_file.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <set>

namespace camber {
namespace {

class AssetReader {
public:
    AssetReader(const std::filesystem::path& folder, std::vector<Warning>& warnings)
        : folder_(folder), loader_({.sharedFolder = folder}), warnings_(warnings) {}

    /// Null if it cannot be read.
    std::shared_ptr<const Model> model(const std::string& name, const Place& place) {
        try {
            if (!hasModelExtension(name)) {
                throw Error("it is not a .glb, .gltf or .obj file; export it as one of them");
            }
            const ModelFile file = loader_.read(find(name));
            for (const Warning& warning : file.warnings) {
                warnings_.push_back(makeWarning(warning.code, fmt::format("in {}, {}", inQuotes(name), warning.fault),
                                                warning.cure, place));
            }
            return std::make_shared<const Model>(modelOf(file));
        } catch (const Error& error) {
            warnings_.push_back(warningFrom(
                "model-not-read", fmt::format("a placeholder stands for the model {}", inQuotes(name)), error, place));
            return {};
        }
    }

    /// Null if it cannot be read.
    SharedTexture picture(const TextureFile& texture) {
        const std::string subject =
            fmt::format("the picture {} of texture-{}", inQuotes(texture.file), nameOf(texture.material));
        try {
            const std::filesystem::path file = find(texture.file);
            SharedTexture read = loader_.readPicture(file);
            if (!liesUnder(file, folder_)) {
                warnings_.push_back(makeWarning("file-outside-folder",
                                                subject + " is from outside the track's folder, and is copied into "
                                                          "every .trk file and export",
                                                "if that is meant, move it into the folder"));
            }
            return read;
        } catch (const Error& error) {
            warnings_.push_back(warningFrom("picture-not-read", subject + " is not used", error, {}));
            return {};
        }
    }

private:
    std::filesystem::path find(const std::string& name) {
        if (++namedFiles_ > kMaxNamedFiles) {
            throw Error("the track names over the limit of 1,000 files; use fewer");
        }
        const std::optional<std::filesystem::path> file = findNamedFile(name, folder_);
        if (!file) {
            throw Error("the file is missing; put it in the track's folder, or correct its name");
        }
        return *file;
    }

    std::filesystem::path folder_;
    ModelLoader loader_;
    std::vector<Warning>& warnings_;
    std::size_t namedFiles_ = 0;
};

} // namespace

bool namesModelFile(std::string_view model) {
    return model.find_first_of("./\\") != std::string_view::npos;
}

std::shared_ptr<const Assets> loadAssets(const Layout& layout, const std::filesystem::path& folder,
                                         std::vector<Warning>& warnings) {
    Assets assets = layout.assets ? *layout.assets : Assets();
    AssetReader reader(folder, warnings);
    for (const TextureFile& texture : layout.textures) {
        if (assets.pictures.contains(texture.file)) {
            continue;
        }
        if (const SharedTexture picture = reader.picture(texture)) {
            assets.pictures[texture.file] = picture;
        }
    }
    std::set<std::string_view> tried;
    for (std::size_t i = 0; i < layout.objects.size(); ++i) {
        const std::string& name = layout.objects[i].model;
        if (!namesModelFile(name) || assets.models.contains(name) || !tried.insert(name).second) {
            continue;
        }
        if (const std::shared_ptr<const Model> model =
                reader.model(name, {.line = layout.objects[i].line, .object = i})) {
            assets.models[name] = model;
        }
    }
    return tried.empty() && layout.textures.empty() ? layout.assets : std::make_shared<const Assets>(std::move(assets));
}

} // namespace camber
