#pragma once

#include "trackformat/exports/export_track.hpp"
#include "trackformat/staged_files.hpp"

namespace camber {

class Glb;

/// A material's texture as a PNG file. Its top row is v = 0.
[[nodiscard]] std::string texturePng(Material material);

/// Adds textures to a `.trk` file, and an empty node named "start" whose -z points along the road.
void prepareForEngines(Glb& glb, const Track& track, const ExportOptions& options);

/// The `.obj` file, and beside it the `.mtl` and a PNG for each material.
void stageWavefront(StagedFiles& files, const Track& track, const std::filesystem::path& path);
[[nodiscard]] std::vector<std::filesystem::path> filesOfWavefront(const Track& track,
                                                                  const std::filesystem::path& path);

/// The road from above, north up, a unit to the metre.
[[nodiscard]] std::string formatPlanSvg(const Track& track);

/// A line for each row of the road.
[[nodiscard]] std::string formatCentreLineCsv(const Track& track);

} // namespace camber
