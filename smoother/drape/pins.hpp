#pragma once

#include "smoother/drape/profile.hpp"
#include "smoother/drape/stations.hpp"

namespace camber::drape {

/// What the road should do at one station, and how nearly.
struct HeightGoal {
    double height = 0.0;    ///< m
    double tolerance = 0.0; ///< m
    double maxGrade = 0.0;  ///< Rise over run.
    Interval bend = {};     ///< 1/m; positive in a dip.
};

/// Gives the corners their heights, and adds corners until the road keeps to the goals and to the stations' plan.
/// The layout has no double clicks, and is the one that the stations were taken from.
[[nodiscard]] Layout pinnedTo(Layout layout, const Stations& stations, std::span<const HeightGoal> goals);

} // namespace camber::drape
