#pragma once

#include "smoother/drape/profile.hpp"
#include "smoother/drape/stations.hpp"

namespace camber::drape {

/// Wherever two stretches overlap in plan: one that passes over another keeps its headroom, and two that meet on the
/// level stay level with each other.
[[nodiscard]] std::vector<Overpass> findOverpasses(const Stations& stations);

} // namespace camber::drape
