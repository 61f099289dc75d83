#pragma once

#include "trackformat/imports/source_path.hpp"
#include "trackformat/layout.hpp"

#include <span>

namespace camber {

inline constexpr double kDefaultFitMetres = 1.0;

struct FitOptions {
    /// m; how far the smoothed road may lie from the points. Left out: kDefaultFitMetres, or more if they are noisy.
    std::optional<double> tolerance = {};
    bool closed = false;
    double width = kDefaultWidthMetres; ///< m; where the points have none.
    bool mappedHeights = false;         ///< They come from a receiver or a terrain model, so no bump in them is meant.
};

struct FittedLayout {
    Layout layout;
    double tolerance = 0.0;       ///< m; the one that was used.
    double deviation = 0.0;       ///< m; from the smoothed centre line to the furthest point, strays and jitter aside.
    double noise = 0.0;           ///< m; the points' own scatter, as a standard deviation.
    std::size_t strays = 0;       ///< Points left out as spikes, or as the wandering of a stop.
    bool heightsSmoothed = false; ///< The points' heights were too rough for a road.
};

/// The few corners whose smoothed road follows the points, be they a survey, a recording or a freehand stroke.
/// An open layout starts and ends at the points' ends. Throws Error if the points do not make a line.
[[nodiscard]] FittedLayout fitLayout(std::span<const SourcePoint> points, const FitOptions& options = {});

} // namespace camber
