#pragma once

#include "smoother/fit/trace.hpp"

namespace camber {

/// The points from `first` up to but not `last`.
struct Lap {
    std::size_t first = 0;
    std::size_t last = 0;
    double length = 0.0; ///< m
    double gap = 0.0;    ///< m between the two passes of the line that it starts and ends on.
};

/// The whole laps in a recording, in order: each from one pass of a line across the road to the next. None unless
/// they are alike or make up most of it, so a road with a roundabout or a spiral has none.
[[nodiscard]] std::vector<Lap> findLaps(std::span<const SourcePoint> points);

/// If the points go out and come back along the same road, the index of the one where they turn round.
[[nodiscard]] std::optional<std::size_t> findTurnaround(std::span<const SourcePoint> points);

/// The index of the lap least likely to hold a visit to the pits, a stop or a spin.
[[nodiscard]] std::size_t cleanestLap(std::span<const Lap> laps);

} // namespace camber
