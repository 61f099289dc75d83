#pragma once

#include "smoother/mesher/rows.hpp"
#include "trackformat/track.hpp"

namespace camber::mesher {

/// What kerbs, walls and the underside are built on.
struct FinishedRoad {
    const Track& track;
    std::span<const Row> rows;
    std::span<const std::size_t> doubtfulSteps; ///< From layRoad().
    std::span<const std::uint8_t> keyRows;      ///< From findKeyRows(); what is only looked at needs no others.
    unsigned threads = 0;
};

[[nodiscard]] Mesh layKerbs(const FinishedRoad& road);
[[nodiscard]] Mesh layWalls(const FinishedRoad& road);
[[nodiscard]] Mesh layUnderside(const FinishedRoad& road);

} // namespace camber::mesher
