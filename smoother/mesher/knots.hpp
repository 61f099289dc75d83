#pragma once

#include "smoother/mesher/kept_corners.hpp"

#include <span>

namespace camber::mesher {

enum class Entry : std::uint8_t { None, AfterStraight, BeforeStraight };

/// A point that the curve passes through.
struct Knot {
    glm::dvec3 position = {0.0, 0.0, 0.0}; ///< m
    bool gap = false;                      ///< From here to the next knot.
    bool straight = false;                 ///< Likewise.
    Entry entry = Entry::None;             ///< An entry's knot has only its height fixed.
    double length = 0.0;                   ///< m to the next knot; 0 is the chord's.
};

/// Knots with their neighbours.
struct Chain {
    std::span<const Knot> knots;
    bool closed;

    [[nodiscard]] std::size_t before(std::size_t knot) const { return (knot == 0 ? knots.size() : knot) - 1; }
    [[nodiscard]] std::size_t after(std::size_t knot) const { return knot + 1 == knots.size() ? 0 : knot + 1; }
    [[nodiscard]] bool isEnd(std::size_t knot) const {
        return (!closed && (knot == 0 || knot + 1 == knots.size())) || knots[knot].gap || knots[before(knot)].gap;
    }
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
