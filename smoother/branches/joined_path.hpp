#pragma once

#include "smoother/branches/slip_road.hpp"

namespace camber::branches {

/// A branch is out of the lap's plane for at least this long, between its joins.
inline constexpr double kMinOwnLengthMetres = 15.0;

/// One of a path's joins with the lap.
struct PathJoin {
    End end;
    LapEdge edge;
    double tip = 0.0;      ///< m along the lap, as LapEdge counts them, to where the outer edge leaves it.
    double nose = 0.0;     ///< m along the path to where its inner edge crosses the lap's,
    double ownPlane = 0.0; ///< and to where it starts to leave the lap's plane.
};

/// A branch's centre line from the lap to the lap.
struct JoinedPath {
    Path path;
    std::array<PathJoin, 2> joins;
};

/// The path through a branch's corners, with a slip road at each end that lies in the lap's plane. `taken` holds the
/// joins of other branches. Throws Error.
[[nodiscard]] JoinedPath joinToLap(const mesher::RoadCurve& curve, const LapFinder& finder,
                                   const std::vector<mesher::Opening>& taken);

} // namespace camber::branches
