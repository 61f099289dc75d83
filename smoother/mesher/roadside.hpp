#pragma once

#include "smoother/mesher/rows.hpp"
#include "trackformat/track.hpp"

namespace camber {
struct Route;
} // namespace camber

namespace camber::mesher {

/// A stretch of one edge where another road joins, and so no kerb or wall may be.
struct Opening {
    double from = 0.0; ///< m along the road. On a closed one, either may lie beyond the start line.
    double to = 0.0;   ///< Over `from`.
    int side = 1;      ///< -1 is the left, and 1 the right.
    bool keepsWall = false;
};

/// What kerbs, walls and the underside are built on.
struct FinishedRoad {
    const Track& track;
    const KeptCorners& corners; ///< One for each of the track's spans.
    std::span<const Row> rows;
    std::span<const std::size_t> stepsThatMayFold; ///< From buildRoad().
    std::span<const std::uint8_t> keyRows;         ///< From findKeyRows(); what is only looked at needs no others.
    std::span<const Opening> openings;
    unsigned threads = 0;
};

/// `auto` goes by the racing line of `lap`. With none, it lines both sides of each bend.
[[nodiscard]] Mesh buildKerbs(const FinishedRoad& road, const Route* lap = nullptr);
[[nodiscard]] Mesh buildWalls(const FinishedRoad& road);
[[nodiscard]] Mesh buildUnderside(const FinishedRoad& road);

} // namespace camber::mesher
