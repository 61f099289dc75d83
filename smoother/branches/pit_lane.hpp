#pragma once

#include "smoother/branches/lap_finder.hpp"
#include "trackformat/layout.hpp"

namespace camber::branches {

/// Along the lane, from one box to the next.
inline constexpr double kPitBoxMetres = 8.0;

/// Places a box for each of the lap's grid slots, or as many as fit, where the lane is straight and near the grid, and
/// the speed limit round them.
[[nodiscard]] PitLane pitLaneOf(const Branch& branch, const BranchLayout& source, const LapFinder& finder);

} // namespace camber::branches
