#pragma once

#include "smoother/mesher/kept_corners.hpp"

namespace camber::mesher {

/// A point that the curve passes through.
struct Knot {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m
    bool gap = false;                      ///< From here to the next knot.
};

struct Knots {
    /// A plain corner gives one, and a corner with a radius up to nine. The first is the first corner's own.
    std::vector<Knot> knots;
    /// Each corner's own knot: itself, or the middle of its bend. A closed track ends with `knots.size()`.
    std::vector<std::size_t> ofCorner;
};

/// Swaps each corner that has a radius for points on its bend. Positions are measured from `origin`.
[[nodiscard]] Knots knotsOf(const KeptCorners& corners, const glm::dvec3& origin, std::vector<Warning>& warnings);

} // namespace camber::mesher
