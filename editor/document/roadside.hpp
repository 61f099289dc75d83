// Places beside a built road, as `[objects]` and `runoff` measure them. Positions are in the layout's coordinates.
#pragma once

#include "trackformat/track.hpp"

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

    [[nodiscard]] glm::dvec3 pointAt(double offset) const { return edge + (runoff + offset) * outward; }
};

[[nodiscard]] SideSlice sideSliceAt(const Track& road, double distance, std::size_t side);

/// m along the road to the point of its centre line that is nearest on the plan.
[[nodiscard]] double distanceNearest(const Track& road, const glm::dvec3& place);

/// Beside that point.
[[nodiscard]] RoadsidePlace roadsidePlaceOf(const Track& road, const glm::dvec3& place);

} // namespace camber::editor
