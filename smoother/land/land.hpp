#pragma once

#include "course/route.hpp"
#include "smoother/land/surroundings.hpp"
#include "smoother/smooth.hpp"

namespace camber::land {

/// Gives a finished road and its branches their land, run-offs, barrier lines, bridges and tunnels. `lap` is its
/// reference lap. Throws an Error that names a corner if no land fits. `layout` and `road` must outlive the result.
std::unique_ptr<Surroundings> layLand(const Layout& layout, SmoothedRoad& road, const Route& lap, unsigned threads);

} // namespace camber::land
