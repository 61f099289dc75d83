#pragma once

#include "course/route.hpp"

namespace camber {

/// Moves the line that layRacingLine() laid to where this car is quickest, within the same bounds: late apexes before
/// straights, the short way through what is flat out, and the banking's help. Takes linear time.
void quickenLine(Route& route, const PointCar& car);

} // namespace camber
