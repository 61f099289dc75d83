#pragma once

#include "course/vectors.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// The line across the road, from edge to edge.
struct RoadRow {
    Vec3 centre;
    Vec3 leftEdge;
    Vec3 rightEdge;
    double leftWidth;  ///< m
    double rightWidth; ///< m

    /// The point of the road `offset` metres to the right of the centre.
    [[nodiscard]] Vec3 pointAt(double offset) const {
        return offset < 0.0 ? centre - (leftEdge - centre) * (offset / leftWidth)
                            : centre + (rightEdge - centre) * (offset / rightWidth);
    }
};

/// A slice across the road.
struct RoadFrame {
    Vec3 centre = {0.0, 0.0, 0.0};
    Vec3 forward = {0.0, 0.0, -1.0};
    Vec3 right = {1.0, 0.0, 0.0};
    Vec3 up = {0.0, 1.0, 0.0};
    double leftWidth = 0.0;          ///< m from the centre to that edge.
    double rightWidth = 0.0;         ///< m
    Vec3 leftEdge = {0.0, 0.0, 0.0}; ///< Straight across, except where rows fan out inside a hairpin.
    Vec3 rightEdge = {0.0, 0.0, 0.0};
    Span span = {};

    [[nodiscard]] RoadRow row() const { return {centre, leftEdge, rightEdge, leftWidth, rightWidth}; }
    [[nodiscard]] Vec3 pointAt(double offset) const { return row().pointAt(offset); }
};

/// A distance along the centre line, taken round again on a closed track and held to an open one's ends.
[[nodiscard]] double wrapDistance(const Track& track, double distance);

/// m from one distance to another, the short way round a closed track; negative backwards.
[[nodiscard]] double distanceBetween(const Track& track, double from, double to);

/// The row at or before a distance; never the last.
[[nodiscard]] std::size_t stepAt(const Track& track, double distance);

/// The slice `share` of the way from a row to the next.
[[nodiscard]] RoadFrame frameInStep(const Track& track, std::size_t step, double share);

/// The slice `distance` metres along the centre line.
[[nodiscard]] RoadFrame frameAt(const Track& track, double distance);

} // namespace camber
