// Timing lines and objects beside the road are placed by metres along the lap, so they would slide when an earlier
// stretch of it changes its length.
#pragma once

#include "editor/document/built_road.hpp"

namespace camber::editor {

/// Puts each where it stood in `before`, or as near to there as the road now comes.
void keepRoadsidePlaces(Layout& layout, const Layout& before);

/// Holds a start line that Camber chose to its place on the road `before`. False if the road has left the start
/// line's place, whoever chose it.
bool keepStartLine(Layout& layout, const BuiltRoad& before);

} // namespace camber::editor
