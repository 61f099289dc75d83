#pragma once

#include "smoother/branches/way_rows.hpp"

namespace camber::branches {

/// Where a row of a branch crosses the lap's edge.
struct SeamPoint {
    Vec3 position = {};
    double distance = 0.0; ///< m along the lap, as LapEdge counts them.
    double across = 0.0;   ///< The share of the row that lies outside the lap.
};

/// A point for each row, from one of the branch's ends to the nose.
using Seam = std::vector<SeamPoint>;

/// Moves the way's vertices near a join the last few centimetres: into the lap's plane, and onto its edge in the end
/// row and at the nose. Throws an Error, without a place, if the rows do not then cross that edge in order.
[[nodiscard]] Seam sewToLap(Track& way, const WayRows& rows, const PathJoin& join, std::size_t noseRow);

/// The index of the vertex that is `columns` in from a row's edge on that side.
[[nodiscard]] inline std::size_t vertexFrom(const Track& way, std::size_t row, std::size_t side, int columns) {
    return way.vertexAt(row, side == kLeftSide ? columns : way.across - 1 - columns);
}

[[nodiscard]] Error tooSharpToJoin(const End& end);

} // namespace camber::branches
