#pragma once

#include "trackformat/track.hpp"

#include <span>

namespace camber::mesher {

/// For each row, whether it shapes the road's edges. Straight lines between the rows that do stay within 3 cm of the
/// edges sideways and 8 mm up or down. Corners and the rows of `stepsThatMayFold` always count.
[[nodiscard]] std::vector<std::uint8_t> findKeyRows(const Track& track, std::span<const std::size_t> stepsThatMayFold,
                                                    unsigned threads);

} // namespace camber::mesher
