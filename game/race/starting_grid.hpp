#pragma once

#include "course/branch_map.hpp"
#include "game/race/race_settings.hpp"

namespace camber {

/// Where a race starts. Distances are metres along the lap.
struct StartingGrid {
    double startLine = 0.0;
    /// What the cars stand behind: the start line, or a line before it if they do not fit there.
    double gridLine = 0.0;
    bool isPainted = false;           ///< They stand in the staggered slots of Track::timing, and not in pairs.
    std::vector<double> sectors = {}; ///< m from the start line to each further timing line.
};

/// Throws Error if the road has no room for the cars.
[[nodiscard]] StartingGrid startingGridOf(const BranchMap& map, const RaceSettings& settings);

} // namespace camber
