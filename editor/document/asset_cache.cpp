#include "editor/document/asset_cache.hpp"

#include "trackformat/models/load_assets.hpp"
#include "trackformat/models/named_file.hpp"

#include <set>
#include <system_error>

namespace camber::editor {

std::filesystem::file_time_type AssetCache::timeOf(const std::string& name) const {
    std::error_code missing;
    return std::filesystem::last_write_time(findNamedFile(name, folder_).value_or(std::filesystem::path()), missing);
}

void AssetCache::load(const Layout& layout) {
    for (const TextureFile& texture : layout.textures) {
        if (!attempts_.contains(texture.file)) {
            Attempt& attempt = attempts_[texture.file] = {timeOf(texture.file), texture.material};
            assets_ = loadAssets({.textures = {texture}, .assets = assets_}, folder_, attempt.warnings);
        }
    }
    // Models are read together, since they share pictures and limits.
    Layout untried = {.assets = assets_};
    for (const ObjectLine& line : layout.objects) {
        if (namesModelFile(line.model) && !attempts_.contains(line.model)) {
            attempts_[line.model] = {timeOf(line.model)};
            untried.objects.push_back({line.model});
        }
    }
    if (!untried.objects.empty()) {
        std::vector<Warning> warnings;
        assets_ = loadAssets(untried, folder_, warnings);
        for (const Warning& warning : warnings) {
            attempts_[untried.objects[warning.place.object.value_or(0)].model].warnings.push_back(warning);
        }
    }
}

void AssetCache::require(const std::string& name, const Layout& naming) {
    if (!assets_->models.contains(name) && !assets_->pictures.contains(name)) {
        attempts_.erase(name);
        load(naming);
    }
    if (!assets_->models.contains(name) && !assets_->pictures.contains(name)) {
        const std::vector<Warning>& warnings = attempts_[name].warnings;
        // What goes before the colon says how a track does without the file.
        const std::string message = warnings.empty() ? "it is no model; choose another file" : warnings.back().message;
        const std::size_t colon = message.find(": ");
        throw Error(colon == std::string::npos ? message : message.substr(colon + 2), {(folder_ / name).string()});
    }
}

void AssetCache::requireModel(const std::string& name) {
    require(name, {.objects = {{name}}});
}

void AssetCache::requirePicture(const TextureFile& texture) {
    require(texture.file, {.textures = {texture}});
}

bool AssetCache::reloadChanged() {
    Assets kept = *assets_;
    Layout changed;
    for (auto entry = attempts_.begin(); entry != attempts_.end();) {
        const std::string& name = entry->first;
        if (entry->second.written == timeOf(name)) {
            ++entry;
            continue;
        }
        if (const std::optional<Material> material = entry->second.material) {
            changed.textures.push_back({*material, name});
        } else {
            changed.objects.push_back({name});
        }
        kept.models.erase(name);
        kept.pictures.erase(name);
        entry = attempts_.erase(entry);
    }
    if (changed.objects.empty() && changed.textures.empty()) {
        return false;
    }
    assets_ = std::make_shared<const Assets>(std::move(kept));
    load(changed);
    return true;
}

std::vector<Warning> AssetCache::warningsFor(const Layout& layout) const {
    std::vector<Warning> all;
    std::set<std::string_view> told;
    const auto tell = [&](const std::string& name, const Place& place) {
        const auto attempt = attempts_.find(name);
        if (attempt != attempts_.end() && told.insert(name).second) {
            for (const Warning& warning : attempt->second.warnings) {
                all.push_back(makeWarning(warning.code, warning.fault, warning.cure, place));
            }
        }
    };
    for (const TextureFile& texture : layout.textures) {
        tell(texture.file, {});
    }
    for (std::size_t index = 0; index < layout.objects.size(); ++index) {
        tell(layout.objects[index].model, {.object = index});
    }
    return all;
}

} // namespace camber::editor
