#pragma once

#include "smoother/mesher/edge.hpp"

namespace camber::mesher {

/// Moves the edge wherever it would run backwards or fold. It can do so only near `stepsThatMayFold`. Returns the
/// row at the apex of each place that it changed.
[[nodiscard]] std::vector<std::size_t> unfoldHairpins(Edge& edge, std::span<const std::size_t> stepsThatMayFold);

} // namespace camber::mesher
