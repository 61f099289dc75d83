#pragma once

#include "smoother/drape/stations.hpp"

// What the road's shape in plan allows of its heights, at each station.
namespace camber::drape {

/// 1/m; the sharpest crest that leaves a car over half its weight, at the highest speed that it could have there.
[[nodiscard]] std::vector<double> crestLimits(const Stations& stations);

/// Rise over run. The two sides of a hairpin overlap, so there the road must be nearly level; elsewhere this is
/// infinite.
[[nodiscard]] std::vector<double> hairpinGradeLimits(const Stations& stations);

} // namespace camber::drape
