#pragma once

#include "smoother/land/surroundings.hpp"
#include "trackformat/layout.hpp"
#include "trackformat/track.hpp"

namespace camber::trackside {

/// Adds the theme's trees, bushes and rocks to the scenery, clear of all that is there. What grows at a place depends
/// only on the seed, on where that is in the layout's coordinates, and on what lies within a few hundred metres.
void plant(const Layout& layout, Track& track, land::Surroundings& land);

} // namespace camber::trackside
