#pragma once

#include "smoother/land/panel_tree.hpp"
#include "smoother/land/site.hpp"

namespace camber::land {

/// What other road leaves of the space beside the start of a panel.
struct Room {
    double metres = 0.0;
    bool isShared = false;        ///< Other road is too near for a barrier between the two.
    bool isBesidePitLane = false; ///< What lies between is the pit wall's.
};

/// No more than `wanted` metres. Two stretches share the space between them at its middle, and leave an island there
/// for their barriers. The two legs of one bend may overlap. `roads` holds every panel.
[[nodiscard]] Room roomBeside(const Site& site, const PanelTree& roads, std::size_t panel, std::size_t side,
                              double wanted);

} // namespace camber::land
