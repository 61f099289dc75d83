#pragma once

#include "trackformat/assets.hpp"
#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace camber::editor {

/// The models and pictures that a document names or has named. Each is read once, and again if its file changes.
class AssetCache {
public:
    /// Names start from `folder`.
    explicit AssetCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] const std::shared_ptr<const Assets>& assets() const { return assets_; }
    /// Reads what the layout names, and has not been tried yet.
    void load(const Layout& layout);
    /// Likewise, for a file that the user offers. Throws Error if it cannot be read.
    void requireModel(const std::string& name);
    void requirePicture(const TextureFile& texture);
    /// Reads again what has changed, come or gone since it was tried. False if there is no such file.
    bool reloadChanged();

    /// About the files that the layout names.
    [[nodiscard]] std::vector<Warning> warningsFor(const Layout& layout) const;

private:
    struct Attempt {
        std::filesystem::file_time_type written = {};
        std::optional<Material> material = {}; ///< Of a picture.
        std::vector<Warning> warnings = {};
    };

    [[nodiscard]] std::filesystem::file_time_type timeOf(const std::string& name) const;
    void require(const std::string& name, const Layout& naming);

    std::filesystem::path folder_;
    std::shared_ptr<const Assets> assets_ = std::make_shared<const Assets>();
    std::map<std::string, Attempt> attempts_;
};

} // namespace camber::editor
