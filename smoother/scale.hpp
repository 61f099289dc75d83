#pragma once

#include "trackformat/layout.hpp"

// The lap's measures, without its mesh. Each throws Error if the corners make no road.
namespace camber {

[[nodiscard]] double roadLength(const Layout& layout); ///< m

/// Metres along the road from its first corner. `corner` is an index into Layout::corners.
[[nodiscard]] double distanceToCorner(const Layout& layout, std::size_t corner);

} // namespace camber
