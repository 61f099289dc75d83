#include "smoother/fit/import_layout.hpp"

#include "smoother/smooth.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"

namespace camber {

ImportedLayout importLayout(const std::filesystem::path& path, const ImportOptions& options) {
    return parseLayout(readFile(path), path, options);
}

ImportedLayout parseLayout(std::string_view bytes, const std::filesystem::path& file, const ImportOptions& options) {
    LoadedLayout loaded = parseData(bytes, file.string());
    ImportedLayout imported = {.layout = std::move(loaded.layout), .warnings = std::move(loaded.warnings)};
    if (options.width && imported.layout.width == kDefaultWidthMetres) {
        imported.layout.width = *options.width;
    }
    if (options.length) {
        imported.layout = scaledToLength(std::move(imported.layout), *options.length);
    }
    return imported;
}

} // namespace camber
