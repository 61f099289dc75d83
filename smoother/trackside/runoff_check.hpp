#pragma once

#include "course/route.hpp"
#include "smoother/smooth.hpp"

namespace camber::trackside {

/// Warns where a `runoff` that the layout gives is far too little for the speed. `auto` takes all that there is room
/// for, so it has no cure and no warning.
void warnOfShortRunoffs(const Layout& layout, const Route& lap, SmoothedRoad& road);

/// Warns if a layout in the sky asks for run-off or barriers.
void warnOfMissingGround(const Layout& layout, std::vector<Warning>& warnings);

} // namespace camber::trackside
