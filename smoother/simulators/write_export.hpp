// The steps of an export to any target. Each throws Error, and then leaves what was on the disk.
#pragma once

#include "smoother/simulators/export_targets.hpp"
#include "smoother/smooth.hpp"
#include "trackformat/staged_files.hpp"

namespace camber {

/// The name by which a simulator will know the track at `path`. A folder must have a name that it takes.
[[nodiscard]] std::string trackIdAt(const ExportTarget& target, const std::filesystem::path& path);

/// "Assetto Corsa looks for the folder in ...". Empty for a target that is no simulator.
[[nodiscard]] std::string whereItGoes(const ExportTarget& target);

/// smooth(), at the level that the target needs.
[[nodiscard]] SmoothedRoad smoothFor(const ExportTarget& target, const Layout& layout, SmoothOptions options = {});

/// For a target with a format: stageExport(), with what only the course can tell, such as the racing line.
[[nodiscard]] std::vector<Warning> stageFileExport(StagedFiles& files, const ExportTarget& target, const Layout& layout,
                                                   const Track& track, const std::filesystem::path& path);

/// For a simulator: saves the folder, or a `.zip` of it. `progress` is told the share that is done, on the calling
/// thread and only before anything is written, so it may throw to stop the export.
[[nodiscard]] std::vector<Warning> saveForSimulator(const ExportTarget& target, const Layout& layout,
                                                    const Track& track, const std::filesystem::path& path,
                                                    const std::function<void(double)>& progress);

} // namespace camber
