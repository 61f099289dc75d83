#pragma once

#include "course/route.hpp"

namespace camber {

/// The ideal lap keeps this many metres from the road's edges, where the road is wide enough.
inline constexpr double kIdealLapClearanceMetres = 0.75;

/// The quickest line and its speeds for a sports car on road tyres: the racing line that is exported and drawn.
[[nodiscard]] Route idealLapOf(const Track& track);
/// Likewise along a route of the track, such as one by a branch. An open one starts at its first planned speed.
[[nodiscard]] Route idealLapAlong(Route route);

/// s along a planned route from its first station to each, and last to its end.
[[nodiscard]] std::vector<double> secondsAlong(const Route& route);

} // namespace camber
