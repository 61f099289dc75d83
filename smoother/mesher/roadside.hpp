#pragma once

#include "smoother/mesher/rows.hpp"
#include "trackformat/track.hpp"

namespace camber::mesher {

/// What kerbs, walls and the underside are built on.
struct FinishedRoad {
    const Track& track;
    std::span<const Row> rows;
    std::span<const std::size_t> stepsThatMayFold; ///< From buildRoad().
    std::span<const std::uint8_t> keyRows;         ///< From findKeyRows(); what is only looked at needs no others.
    unsigned threads = 0;
};

[[nodiscard]] Mesh buildKerbs(const FinishedRoad& road);
[[nodiscard]] Mesh buildWalls(const FinishedRoad& road);
[[nodiscard]] Mesh buildUnderside(const FinishedRoad& road);

} // namespace camber::mesher
