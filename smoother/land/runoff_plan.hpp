#pragma once

#include "smoother/land/runoff_wishes.hpp"

namespace camber::land {

/// The run-off on one side of a panel. Widths are metres from the road's edge, at the panel's two ends.
struct Strip {
    std::array<double, 2> widths = {};
    /// Where the verge begins. Nearer the road lies the land's own surface.
    std::array<double, 2> margins = {};
    Surface verge = Surface::Grass;
    Barrier barrier = Barrier::None;
    bool exists = false; ///< Not off the ground, nor where a branch lies on the lap.
};

using Strips = std::vector<std::array<Strip, 2>>;

/// The surface of a theme's land.
[[nodiscard]] Surface landSurfaceOf(LandTheme theme);

/// For each panel: as much of its wishes as there is room for, and what `auto` means for its verges and barriers.
[[nodiscard]] Strips planStrips(const Site& site, const RunoffWishes& wishes, unsigned threads);

} // namespace camber::land
