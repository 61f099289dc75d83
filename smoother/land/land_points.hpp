#pragma once

#include "smoother/land/earthworks.hpp"
#include "smoother/land/outlines.hpp"

namespace camber::land {

/// Coarser cells would show as facets on the horizon.
inline constexpr double kCoarsestCellMetres = 128.0;

/// The land's vertices that are on no outline: lines beside the road for its shoulders, verges and slopes, and then a
/// lattice that grows coarser toward the horizon. Their number follows the road's length, not the area of its box.
[[nodiscard]] std::vector<LandPoint> scatterPoints(const Site& site, const PanelTree& groundedRoad, unsigned threads);

} // namespace camber::land
