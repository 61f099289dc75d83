#include "trackformat/exports/export_track.hpp"

#include "trackformat/exports/stage_export.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace camber {

ExportFormat exportFormatOf(const std::filesystem::path& path) {
    if (const std::optional<std::size_t> index = indexOfWord(kExportExtensions, path.extension().string())) {
        return static_cast<ExportFormat>(*index);
    }
    throw Error(fmt::format("the extension names no format that Camber writes; end the name in one of {}",
                            fmt::join(kExportExtensions, " ")),
                {path.string()});
}

void exportTrack(const Layout& layout, const Track& track, const std::filesystem::path& path,
                 const ExportOptions& options) {
    StagedFiles files;
    static_cast<void>(stageExport(files, layout, track, path, exportFormatOf(path), options));
    files.commit();
}

} // namespace camber
