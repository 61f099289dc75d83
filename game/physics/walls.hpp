#pragma once

#include "game/physics/hull_probe.hpp"

namespace camber {

/// The hull against the walls beside one step of the road.
void meetWalls(HullProbe& probe, const Track& track, std::size_t step);

} // namespace camber
