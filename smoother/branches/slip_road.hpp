#pragma once

#include "smoother/branches/easing.hpp"
#include "smoother/branches/lap_edge.hpp"
#include "smoother/mesher/roadside.hpp"

#include <span>

namespace camber::branches {

/// Until its inner edge is this far from the lap's, a branch lies in the lap's plane.
inline constexpr double kSharedPlaneMetres = 3.0;

/// The curve that takes a branch from the lap to its own path, in place of that path's end.
struct SlipRoad {
    /// From the lap outward, up to but not the path's own point. Heights and banks only carry the path's on.
    Path points = {};
    std::size_t replacedSteps = 0; ///< Of the path, from its end.
    double from = 0.0;             ///< m along the lap, as LapEdge counts them, to where it starts,
    double to = 0.0;               ///< and to where it is kSharedPlaneMetres away.
};

/// What a slip road is fitted between.
struct SlipRoadSite {
    const LapFinder& finder;
    const Path& path;
    End end;
    Parting parting;
    double anchor = 0.0;                    ///< m along the lap to the branch's end corner.
    std::size_t maxSteps = 0;               ///< Of the path, that it may replace.
    std::span<const mesher::Opening> taken; ///< By other joins.
};

/// The gentlest that stays near the builder's corners. Throws an Error, without a place, if none fits.
[[nodiscard]] SlipRoad fitSlipRoad(const SlipRoadSite& site);

} // namespace camber::branches
