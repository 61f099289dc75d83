#include "trackformat/layout_files.hpp"

#include "trackformat/assets.hpp"
#include "trackformat/elevation/elevation_file.hpp"
#include "trackformat/models/load_assets.hpp"

#include <algorithm>
#include <map>

namespace camber {

std::filesystem::path movedPath(const std::filesystem::path& path, const std::filesystem::path& from,
                                const std::filesystem::path& to) {
    std::error_code failure;
    // ".." leaves a folder's real place, not a link to it. A link to the file keeps its name, which may place a tile.
    const auto real = [&failure](const std::filesystem::path& folder) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(folder / ".", failure), failure);
    };
    if (path.is_absolute() || real(from) == real(to)) {
        return path;
    }
    return (real(from / path.parent_path()) / path.filename()).lexically_proximate(real(to));
}

void moveFileNames(Layout& layout, const std::filesystem::path& from, const std::filesystem::path& to) {
    layout.ground = movedGround(layout.ground, from, to);
    std::map<std::string, std::string> newNames;
    const auto moved = [&](const std::string& name) -> const std::string& {
        const auto [entry, isNew] = newNames.try_emplace(name, name);
        if (isNew && namesModelFile(name)) {
            std::string path = name;
            std::ranges::replace(path, '\\', '/');
            const std::string target = movedPath(path, from, to).generic_string();
            entry->second = target == path ? name : target;
        }
        return entry->second;
    };
    for (ObjectLine& object : layout.objects) {
        object.model = moved(object.model);
    }
    for (TextureFile& texture : layout.textures) {
        texture.file = moved(texture.file);
    }
    if (layout.assets) {
        Assets assets = *layout.assets;
        assets.models.clear();
        assets.pictures.clear();
        for (const auto& [name, model] : layout.assets->models) {
            assets.models[moved(name)] = model;
        }
        for (const auto& [name, picture] : layout.assets->pictures) {
            assets.pictures[moved(name)] = picture;
        }
        layout.assets = std::make_shared<const Assets>(std::move(assets));
    }
}

} // namespace camber
