#pragma once

#include "course/route.hpp"
#include "smoother/trackside/object_placer.hpp"

namespace camber::trackside {

/// Adds what a circuit has without being asked, wherever there is room among the objects so far. In the sky, where
/// `lap` may be empty, that is only the gantries, signs and posts. The track must have its timing lines.
/// Its barrier lines are opened before the garages.
void placeAutomaticObjects(Track& track, const ObjectPlacer& placer, const Route& lap);

} // namespace camber::trackside
