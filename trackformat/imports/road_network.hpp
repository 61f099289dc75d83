#pragma once

#include "trackformat/imports/source_path.hpp"

#include <span>
#include <utility>

namespace camber {

/// Pieces of a map meet only where they have the very same point.
using PlanKey = std::pair<double, double>;

[[nodiscard]] inline PlanKey keyOf(const SourcePoint& point) {
    return {point.position.x, point.position.z};
}

/// In the points' own units.
[[nodiscard]] double planLengthOf(std::span<const SourcePoint> points);

/// Where a road goes next at a junction. Prefers more merit, then a piece drawn the same way round, then the
/// straightest; `straightness` is the cosine of the turn. Minus infinity if it doubles back.
[[nodiscard]] double scoreOfTurn(int merit, bool keepsDirection, double straightness);

/// No real junction has more roads than this, and looking at no more keeps the search linear.
inline constexpr int kMaxRoadsAtJunction = 16;

/// A part of one of a file's paths, between two of its points. It is driven backward if `last` is the lower.
struct Leg {
    std::size_t piece = 0;
    std::size_t first = 0;
    std::size_t last = 0;

    [[nodiscard]] bool isAsDrawn() const { return first < last; }
    [[nodiscard]] Leg reversed() const { return {piece, last, first}; }
    [[nodiscard]] const SourcePoint& start(const std::vector<SourcePath>& paths) const {
        return paths[piece].points[first];
    }
    /// The way that it leaves its start: of unit length, or zero if its first two points are one.
    [[nodiscard]] glm::dvec2 heading(const std::vector<SourcePath>& paths) const;
};

/// The laps that a driver ends up on who takes the likeliest turn at each junction and enters no dead end. Junctions
/// are where one of the `pieces` ends on any point of another. Each lap starts with its earliest piece, as drawn.
[[nodiscard]] std::vector<std::vector<Leg>> findNetworkLaps(const std::vector<SourcePath>& paths,
                                                            const std::vector<std::size_t>& pieces);

} // namespace camber
