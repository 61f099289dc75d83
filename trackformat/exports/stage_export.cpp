#include "trackformat/exports/stage_export.hpp"

#include "trackformat/data_file.hpp"
#include "trackformat/exports/losses.hpp"
#include "trackformat/exports/opendrive/opendrive.hpp"
#include "trackformat/exports/writers.hpp"
#include "trackformat/imports/source_file.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/message_parts.hpp"
#include "trackformat/trk/writer.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

Warning unreadableOutput(const std::filesystem::path& path, std::string_view reason, std::string cure) {
    return makeWarning("unreadable-output", fmt::format("Camber will not open this file again: {}", reason),
                       std::move(cure), {path.string()});
}

std::string cureForLargeRoad(const Track& track) {
    return track.level > 0 ? fmt::format("if it should, use a level below {}", track.level)
                           : "if it should, split the layout, or thin out its corners";
}

std::vector<Warning> stageWithinLimit(StagedFiles& files, const std::filesystem::path& path,
                                      std::span<const std::string_view> pieces, std::string cure) {
    files.add(path, pieces);
    std::size_t bytes = 0;
    for (const std::string_view piece : pieces) {
        bytes += piece.size();
    }
    if (bytes <= kMaxInputBytes) {
        return {};
    }
    const std::string reason = fmt::format("at {:.1f} MiB it is over the limit of {} MiB",
                                           static_cast<double>(bytes) / (1U << 20U), kMaxInputBytes >> 20U);
    return {unreadableOutput(path, reason, std::move(cure))};
}

/// The importers have limits of their own. Asking them is surer than copying those here.
std::vector<Warning> stageImportable(StagedFiles& files, const std::filesystem::path& path, std::string_view text,
                                     SourceFile (*parse)(std::string_view), const Track& track) {
    std::vector<Warning> warnings = stageWithinLimit(files, path, {&text, 1}, cureForLargeRoad(track));
    try {
        if (warnings.empty()) {
            static_cast<void>(parse(text));
        }
    } catch (const Error& refusal) {
        // The importer's own cure is meant for other programs' files.
        warnings.push_back(
            unreadableOutput(path, splitMessage(refusal.what()).fault, "keep the corners in a .data file too"));
    }
    return warnings;
}

} // namespace

std::vector<std::filesystem::path> filesOfExport(const Track& track, const std::filesystem::path& path,
                                                 ExportFormat format) {
    return format == ExportFormat::Obj ? filesOfWavefront(track, path) : std::vector{path};
}

std::vector<Warning> stageExport(StagedFiles& files, const Layout& layout, const Track& track,
                                 const std::filesystem::path& path, ExportFormat format, const ExportOptions& options,
                                 const RaceMarks* marks) {
    switch (format) {
    case ExportFormat::Trk:
        return stageWithinLimit(files, path, trk::glbOf(track).pieces(), cureForLargeRoad(track));
    case ExportFormat::Glb: {
        const std::string_view solidSuffix = options.godotCollision ? kGodotSolidSuffix : "";
        Glb glb = trk::glbOf(track, solidSuffix);
        separateSurfaces(glb, track, solidSuffix);
        prepareForEngines(glb, track);
        if (marks != nullptr) {
            addRaceNodes(glb, *marks);
        }
        return stageWithinLimit(files, path, glb.pieces(), cureForLargeRoad(track));
    }
    case ExportFormat::Obj:
        stageWavefront(files, track, path);
        break;
    case ExportFormat::Svg:
        return stageImportable(files, path, formatPlanSvg(track), parseSvg, track);
    case ExportFormat::Csv:
        if (options.trackWidths) {
            files.add(path, formatTrackWidthsCsv(track));
            return placedIn(path, lossesInTrackWidths(track));
        }
        return stageImportable(files, path, formatCentreLineCsv(track), parseCsv, track);
    case ExportFormat::Data:
        return stageWithinLimit(files, path, std::array<std::string_view, 1>{formatData(layout)},
                                "split the layout, or shorten its comments");
    case ExportFormat::Xodr:
        files.add(path, formatOpenDrive(track, layout.location));
        return placedIn(path, lossesInOpenDrive(layout, track));
    }
    return {};
}

} // namespace camber
