#pragma once

#include "smoother/smooth.hpp"

namespace camber::land {

/// Gives a finished road its land, bridges and tunnels. Throws an Error that names a corner if no land fits.
void layLand(const Layout& layout, SmoothedRoad& road, unsigned threads);

} // namespace camber::land
