#pragma once

#include "smoother/branches/seam.hpp"

#include <array>

namespace camber::branches {

/// The way's road, less what lies on the lap. Throws an Error, without a place, if it would fold.
[[nodiscard]] Mesh surfaceOf(const Track& way, const std::array<PathJoin, 2>& joins, const std::array<Seam, 2>& seams);

} // namespace camber::branches
