#pragma once

#include "trackformat/imports/source_path.hpp"
#include "trackformat/track.hpp"

#include <span>

// What a phone records of a car that laps a track.
namespace camber::test {

struct TrackDay {
    int laps = 10;
    double error = 5.0; ///< m; the standard deviation on each axis of the plan. Heights have half as much again.
    unsigned seed = 1;
    bool hasMishaps = true; ///< A dropout of 3 to 10 s a lap, and a stop of 20 to 60 s in a pit lane 15 m to one side.
};

/// A fix a second, with its time. The car brakes for bends, no lap has quite another's pace, and the error forgets
/// itself in 15 s. It starts anywhere on the lap, and drives a little over the whole laps.
[[nodiscard]] std::vector<SourcePoint> recordTrackDay(const Track& track, const TrackDay& day);

/// m, seen from above: the root mean square of the points' distances from the centre line.
[[nodiscard]] double rmsFrom(const Track& track, std::span<const SourcePoint> points);

/// A point every 10 m of the centre line.
[[nodiscard]] std::vector<SourcePoint> surveyOf(const Track& track);

} // namespace camber::test
