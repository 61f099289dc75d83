#pragma once

#include "trackformat/track.hpp"

#include <optional>
#include <span>

namespace camber::mesher {

/// Stands for a sliver that is left out, until dropSlivers() removes it.
inline constexpr glm::uvec3 kSliver = {0, 0, 0};

/// The two triangles of the cell whose near left vertex is `first`, cut along whichever diagonal gives sound ones.
/// Nothing if the cell folds over either way.
[[nodiscard]] std::optional<std::array<glm::uvec3, 2>> triangulateCell(const Mesh& road, std::size_t first);

/// Sets the road's triangles and parts. Only `stepsThatMayFold` are examined, and triangulateCell() must succeed on
/// them.
void triangulate(Track& track, std::span<const std::size_t> stepsThatMayFold, unsigned threads);

void dropSlivers(Mesh& mesh);

} // namespace camber::mesher
