#pragma once

#include "smoother/branches/lap_finder.hpp"
#include "smoother/branches/path.hpp"

namespace camber::branches {

/// Between the edges of the lap and a branch beside it: room for a pit wall.
inline constexpr double kRoomBesideLapMetres = 4.0;

/// Two roads that are nearer than this in height do not pass over each other.
inline constexpr double kInEachOthersWayMetres = 3.0;

/// Where a path first runs on its own, counted from one of its ends.
struct Parting {
    std::size_t steps = 0;
    std::size_t side = kRightSide; ///< Of the lap.
};

/// Moves the path outward wherever it runs too close beside the lap, but not where it crosses it, nor before its
/// partings. Those come where it first has room, or `longestParting` metres from its ends. Gives them in the order of
/// kEnds. Throws Error if the path never leaves the lap.
[[nodiscard]] std::array<Parting, 2> easeAwayFromLap(Path& path, const LapFinder& finder, double longestParting);

} // namespace camber::branches
