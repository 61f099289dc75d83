#pragma once

#include "trackformat/layout.hpp"

namespace camber {

/// Wherever the road crosses itself on the level, one of the two stretches goes over the other, on ramps as gentle as
/// there is room for. Its plan keeps its shape, though corners may be added. A layout with no such crossing comes back
/// as it was. Throws Error if it has no road.
[[nodiscard]] Layout withCrossingsRaised(Layout layout);

} // namespace camber
