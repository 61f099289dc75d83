#pragma once

#include "game/view/scene/scene.hpp"

namespace camber {

/// Dresses the scene's track for a race: chequered lines under arches, signs round the bends, posts along the
/// straights and balloons in the sky. None of it is solid, so none of it stands on a road. The lines are given in
/// metres along the centre line. Returns where the start lamps are in Scene::scenery, if there was room for them.
std::optional<std::size_t> addScenery(Scene& scene, double startLine, double finishLine);

} // namespace camber
