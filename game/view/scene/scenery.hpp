#pragma once

#include "game/view/scene/scene.hpp"

namespace camber {

/// Adds what a race shows beyond the track's own scenery: balloons, and for a track with no timing lines of its own,
/// chequered lines under gantries, signs round the bends and posts along the straights. None of it is solid, so none of
/// it stands on a road. The lines are given in metres along the centre line.
void addScenery(Scene& scene, double startLine, double finishLine);

} // namespace camber
