// From a point to the place on a road that it lies beside.
#pragma once

#include "course/road_place.hpp"
#include "course/vectors.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// A point of a centre line.
struct Abreast {
    std::size_t step = 0;
    double share = 0.0;    ///< Of the way from the step's first row to its second.
    double distance = 0.0; ///< m along the centre line.
    Vec3 centre = {0.0, 0.0, 0.0};
};

/// Goes along the road from a step until it is abreast of `point`, so that it keeps to that stretch.
[[nodiscard]] Abreast slideAlong(const Track& road, std::size_t step, const Vec3& point);

/// Looks at all of one road.
[[nodiscard]] Abreast nearestOn(const Track& road, const Vec3& point);

/// Looks at the lap and its branches. Where a branch still overlaps the lap, the lap counts. It gives no offset.
[[nodiscard]] RoadPlace placeNearest(const Track& track, const Vec3& point);

/// Whether a place is on a branch, and clear of both its joins.
[[nodiscard]] bool isBetweenNoses(const Track& track, const RoadPlace& place);

} // namespace camber
