#pragma once

#include "trackformat/imports/source_path.hpp"

// How a GPX file's segments and tracks belong together. The points are still in degrees.
namespace camber {

/// A receiver starts a new segment whenever it pauses or loses its fix, so a track is one path. But segments that
/// meet end to end, and not in the file's order, are a map's pieces: then each is a path. `starts` are their first
/// points' indices.
[[nodiscard]] std::vector<SourcePath> pathsOfTrack(SourcePath track, std::vector<std::size_t> starts);

/// A logger that is stopped and started begins a new track. Returns a path for each run of tracks that carry on from
/// one another.
[[nodiscard]] std::vector<SourcePath> joinResumedTracks(const std::vector<SourcePath>& tracks);

} // namespace camber
