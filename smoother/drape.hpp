#pragma once

#include "trackformat/layout.hpp"

namespace camber {

/// The layout with its road's heights taken from Layout::elevation, and smoothed until a fast car stays on it.
///
/// Its plan keeps its shape: corners are added where the relief needs them, and double clicks are merged. Forced
/// bridges and tunnels run straight, jumps and loops move up or down whole, and crossings keep their headroom. Branches
/// rise and fall with the lap near them. Throws Error if the layout has no elevation, or no road.
[[nodiscard]] Layout draped(Layout layout);

} // namespace camber
