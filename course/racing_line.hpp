#pragma once

#include "course/route.hpp"

namespace camber {

/// Lays a line whose curvature changes as evenly as the road allows, `margin` metres inside its edges. It keeps to
/// the middle through stunts, and goes straight over gaps.
void layRacingLine(Route& route, double margin);

/// After the offsets have changed: holds them to their bounds, and measures the line anew.
void settleLine(Route& route);

} // namespace camber
