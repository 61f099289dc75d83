#pragma once

#include "trackformat/exports/export_track.hpp"
#include "trackformat/exports/race_marks.hpp"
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

/// Gives each material of a road or the land a node of its own, so that an engine can give each its grip. A track of
/// version 1 keeps its one node `road`, which programs rely on.
void separateSurfaces(Glb& glb, const Track& track, std::string_view solidSuffix);

/// Adds empty nodes, whose +z points along the road, for the grid, the pit boxes and the gates; and the racing line.
void addRaceNodes(Glb& glb, const RaceMarks& marks);

/// The `.obj` file, and beside it the `.mtl` and a PNG for each texture.
void stageWavefront(StagedFiles& files, const Track& track, const std::filesystem::path& path);
[[nodiscard]] std::vector<std::filesystem::path> filesOfWavefront(const Track& track,
                                                                  const std::filesystem::path& path);

/// The track from above, north up, a unit to the metre.
[[nodiscard]] std::string formatPlanSvg(const Track& track);

/// A line for each row of the road.
[[nodiscard]] std::string formatCentreLineCsv(const Track& track);
/// Likewise, as autonomous-racing tools want it: east, north and the width to each side.
[[nodiscard]] std::string formatTrackWidthsCsv(const Track& track);
[[nodiscard]] std::vector<Warning> lossesInTrackWidths(const Track& track);
[[nodiscard]] std::string formatRacingLineCsv(const Track& track, const DrivingLine& line);

} // namespace camber
