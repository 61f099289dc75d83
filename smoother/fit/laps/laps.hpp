#pragma once

#include "smoother/fit/trace.hpp"

namespace camber {

/// Spins and pit stops only make laps longer and slower, so the usual one is a little under the median.
inline constexpr double kUsualLapQuantile = 0.4;

/// The points from `first` up to but not `last`.
struct Lap {
    std::size_t first = 0;
    std::size_t last = 0;
    double length = 0.0; ///< m
    double gap = 0.0;    ///< m between the two passes of the line that it starts and ends on.
    int number = 0;      ///< The logger's own, or else its place from 1.
};

/// The whole laps in a recording, in order: by the logger's lap numbers or start line where those give any, and else
/// by its shape. None unless they are alike or make up most of it, so a road with a roundabout or a spiral has none.
[[nodiscard]] std::vector<Lap> findLaps(const SourcePath& path);

/// If the points go out and come back along the same road, the index of the one where they turn round.
[[nodiscard]] std::optional<std::size_t> findTurnaround(std::span<const SourcePoint> points);

/// The index of the lap least likely to hold a visit to the pits, a stop or a spin.
[[nodiscard]] std::size_t cleanestLap(std::span<const Lap> laps);

} // namespace camber
