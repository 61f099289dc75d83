// Decides where the road is a bridge and where a tunnel. These are called in order.
#pragma once

#include "smoother/land/encounters.hpp"
#include "smoother/land/natural_land.hpp"
#include "trackformat/error.hpp"

namespace camber::land {

/// Makes a bridge of what no land could carry: stunts, and road over other road.
void bridgeWhatMustBe(Site& site, std::span<const Encounter> encounters);

/// Then, of what is forced or far from the land, makes bridges and tunnels.
void chooseFootings(Site& site, const NaturalLand& land, std::span<const Encounter> encounters);

/// After footings have changed: each join is a bridge as a whole or not at all, and each portal stands on the ground.
void settleFootings(Site& site);

/// Tells where `bridge` or `tunnel` could not be obeyed, and when most of the road misses its elevation file's land.
void warnOfFootings(const Site& site, std::vector<Warning>& warnings);

} // namespace camber::land
