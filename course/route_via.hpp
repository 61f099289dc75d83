#pragma once

#include "course/route.hpp"

#include <span>

namespace camber {

/// Over this many metres of the lap, before a branch and after it, a route's road narrows to the branch's lane.
inline constexpr double kLaneChangeMetres = 80.0;

/// Stations along the whole lap, by way of some of Track::branches, of which no two are alternatives. A closed route
/// starts where the first of them does. Offsets are from the stations' own centres, which run on smoothly at a join.
[[nodiscard]] Route routeVia(const Track& track, std::span<const std::size_t> branches);

} // namespace camber
