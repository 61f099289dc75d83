#pragma once

#include "trackformat/exports/export_track.hpp"
#include "trackformat/staged_files.hpp"

namespace camber {

class Glb;

/// A point of the centre line, and the road's directions there.
struct RoadMarker {
    glm::vec3 position;
    glm::vec3 forward;
    glm::vec3 up;
    float width; ///< m
};

[[nodiscard]] RoadMarker markerAt(const Track& track, double distance);
/// On the start line.
[[nodiscard]] RoadMarker startMarkerOf(const Track& track);

/// Adds textures to a `.trk` file, and an empty node named "start" whose -z points along the road.
void prepareForEngines(Glb& glb, const Track& track);

/// The `.obj` file, and beside it the `.mtl` and a PNG for each texture.
void stageWavefront(StagedFiles& files, const Track& track, const std::filesystem::path& path);
[[nodiscard]] std::vector<std::filesystem::path> filesOfWavefront(const Track& track,
                                                                  const std::filesystem::path& path);

/// The track from above, north up, a unit to the metre.
[[nodiscard]] std::string formatPlanSvg(const Track& track);

/// A line for each row of the road.
[[nodiscard]] std::string formatCentreLineCsv(const Track& track);

} // namespace camber
