// Where a race starts, is timed and ends.
#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"
#include "trackformat/track.hpp"

#include <span>

namespace camber {

/// The layout's `start`, `sectors` and `grid` on its road, with defaults for those that it leaves out. None for a
/// road in the sky that has none of them, no pit lane and no `scenery: none`. What does not fit is a warning, and is
/// moved or left out. `keptCorners` holds the index in the layout of each span's corner.
[[nodiscard]] std::optional<TimingLines> placeTimingLines(const Layout& layout, const Track& track,
                                                          std::span<const std::size_t> keptCorners,
                                                          std::vector<Warning>& warnings);

/// m from the first corner to where a lap or a stage ends, given where it starts.
[[nodiscard]] double finishLineOf(const Track& track, double startLine);

} // namespace camber
