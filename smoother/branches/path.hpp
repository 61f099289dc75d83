#pragma once

#include "smoother/branches/plan.hpp"
#include "smoother/mesher/rows.hpp"

#include <vector>

namespace camber::branches {

/// About this far apart, a path's points hold any bend that a car can take.
inline constexpr double kPathStepMetres = 1.0;

struct PathPoint {
    Vec3 position = {};     ///< m, from the track's origin.
    double halfWidth = 0.0; ///< m
    double bank = 0.0;      ///< Radians; never wrapped, so that neighbours can be blended.
    std::size_t span = 0;   ///< Of the branch's kept corners: the one that the step to the next point is part of.
    bool gap = false;       ///< Likewise for that step.
    bool isCorner = false;  ///< One that the builder placed.
    double distance = 0.0;  ///< m; see measure().
};

/// A branch's centre line while it is being shaped.
using Path = std::vector<PathPoint>;

/// The curve through a branch's corners, as if there were no lap. Throws Error.
[[nodiscard]] Path pathAlong(const mesher::RoadCurve& curve);

/// Sets each point's `distance`.
void measure(Path& path);

/// The way ahead at a point; unit length. A lip and a landing take theirs from the road, not from the gap.
[[nodiscard]] Vec3 tangentAt(const Path& path, std::size_t index);

/// An oriented row for each point.
[[nodiscard]] std::vector<mesher::Row> rowsAlong(const Path& path);

/// One end of a branch, so that the same code can make both joins: the second is the first, driven backward.
struct End {
    int direction = 1; ///< 1 where the branch leaves the lap, and -1 where it rejoins.

    /// The index of the item that is `steps` from this end.
    [[nodiscard]] std::size_t index(std::size_t count, std::size_t steps) const {
        return direction > 0 ? steps : count - 1 - steps;
    }
    template <typename Items>
    [[nodiscard]] auto& of(Items& items, std::size_t steps) const {
        return items[index(items.size(), steps)];
    }
    /// m from this end to the point that is `steps` from it.
    [[nodiscard]] double metresTo(const Path& path, std::size_t steps) const {
        return std::abs(of(path, steps).distance - of(path, 0).distance);
    }
    /// Whether the step onward from that point, away from this end, is a gap.
    [[nodiscard]] bool isGapAfter(const Path& path, std::size_t steps) const {
        return of(path, direction > 0 ? steps : steps + 1).gap;
    }
};

inline constexpr std::array<End, 2> kEnds = {End{1}, End{-1}};

} // namespace camber::branches
