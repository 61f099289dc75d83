#pragma once

#include "smoother/fit/laps/laps.hpp"

namespace camber {

struct AveragedLap {
    std::vector<SourcePoint> points = {};
    double scatter = 0.0;       ///< m; the standard deviation of a lap, sideways.
    double heightScatter = 0.0; ///< m
    double passes = 0.0;        ///< How many laps went into most of it, counted by their weights.
};

/// The robust mean of every pass round the circuit, whole lap or not. It starts where `guide`, one of the laps, does,
/// and has that lap's widths and banks.
[[nodiscard]] AveragedLap averageLaps(std::span<const SourcePoint> points, const Lap& guide);

} // namespace camber
