#include "trackformat/exports/export_track.hpp"

#include "trackformat/data_file.hpp"
#include "trackformat/exports/writers.hpp"
#include "trackformat/files.hpp"
#include "trackformat/trk_file.hpp"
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
    switch (exportFormatOf(path)) {
    case ExportFormat::Trk:
        return writeTrk(track, path);
    case ExportFormat::Glb:
        return writeTexturedGlb(track, path, options);
    case ExportFormat::Obj:
        return writeWavefront(track, path);
    case ExportFormat::Svg:
        return saveFile(path, formatPlanSvg(track));
    case ExportFormat::Csv:
        return saveFile(path, formatCentreLineCsv(track));
    case ExportFormat::Data:
        return writeData(layout, path);
    }
}

} // namespace camber
