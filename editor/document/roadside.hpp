// Places beside a built road, as `[objects]` and `runoff` measure them. Positions are in the layout's coordinates.
#pragma once

#include "editor/document/built_road.hpp"
#include "editor/document/geometry.hpp"
#include "trackformat/track.hpp"

#include <span>

namespace camber::editor {

struct RoadsidePlace {
    double distance = 0.0; ///< m along the road.
    std::size_t side = kRightSide;
    double offset = 0.0; ///< m outward from the run-off's edge; negative inside it.
};

/// One side of a slice across the road.
struct SideSlice {
    glm::dvec3 edge = {0.0, 0.0, 0.0};    ///< m; the road's.
    glm::dvec3 outward = {1.0, 0.0, 0.0}; ///< Level, and of unit length.
    double runoff = 0.0;                  ///< m
    Surface verge = Surface::Grass;       ///< What the run-off is made of.

    [[nodiscard]] glm::dvec3 pointAt(double offset) const { return edge + (runoff + offset) * outward; }
};

/// m
[[nodiscard]] inline double widthOf(const RunoffSlice& slice) {
    return planDistance(slice.edge, slice.rim);
}

[[nodiscard]] SideSlice sideSliceAt(const Track& road, double distance, std::size_t side);

/// The slices of one side's run-off from a corner to the next. None if the road has no run-off.
[[nodiscard]] std::span<const RunoffSlice> runoffFrom(const BuiltRoad& road, std::size_t corner, std::size_t side);

/// Whether the layout says what the run-off is made of there, and does not leave that to Camber.
[[nodiscard]] bool isVergeChosen(const Layout& layout, const RoadPoint& point, std::size_t side);

/// On the road, and rounded down to a tenth of a metre, so that it never passes the end.
[[nodiscard]] double tidyDistance(const Track& road, double distance);

/// m along the road to the point of its centre line that is nearest on the plan.
[[nodiscard]] double distanceNearest(const Track& road, const glm::dvec3& place);

/// Beside that point.
[[nodiscard]] RoadsidePlace roadsidePlaceOf(const Track& road, const glm::dvec3& place);

} // namespace camber::editor
