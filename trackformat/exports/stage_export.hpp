// exportTrack() in its parts, for programs that ask before they replace a file, or that warn.
#pragma once

#include "trackformat/exports/export_track.hpp"
#include "trackformat/staged_files.hpp"

#include <vector>

namespace camber {

struct RaceMarks;

/// Every file that the export would write, `path` last.
[[nodiscard]] std::vector<std::filesystem::path> filesOfExport(const Track& track, const std::filesystem::path& path,
                                                               ExportFormat format);

/// Adds the export's files, which the caller then commits. Warns if Camber reads the format but would refuse this file,
/// and of what a simulator's format leaves out. A `.glb` also holds the `marks`, if there are any.
[[nodiscard]] std::vector<Warning> stageExport(StagedFiles& files, const Layout& layout, const Track& track,
                                               const std::filesystem::path& path, ExportFormat format,
                                               const ExportOptions& options = {}, const RaceMarks* marks = nullptr);

} // namespace camber
