#pragma once

#include "smoother/trackside/object_placer.hpp"
#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

namespace camber::trackside {

/// Adds the layout's `[objects]` to the track's scenery, and warns of those that are unknown, astray or on a road.
/// Throws Error if they are too many.
void placeUserObjects(const Layout& layout, const ObjectPlacer& placer, Track& track, std::vector<Warning>& warnings);

/// The built-in object that a misspelt name most likely means.
[[nodiscard]] std::string_view nearestObjectName(std::string_view name);

} // namespace camber::trackside
