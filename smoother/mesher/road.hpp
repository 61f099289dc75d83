#pragma once

#include "smoother/mesher/rows.hpp"
#include "trackformat/track.hpp"

namespace camber::mesher {

/// Sets the track's road and distances from oriented rows: a sound mesh, or an Error that names a corner. Returns
/// the steps that it had to examine, in order; only these can have an edge that stands still.
std::vector<std::size_t> buildRoad(std::span<const Row> rows, const KeptCorners& corners, unsigned threads,
                                   Track& track, std::vector<Warning>& warnings);

} // namespace camber::mesher
