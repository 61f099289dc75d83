#pragma once

#include "game/physics/pose.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// A slice across the road.
struct RoadFrame {
    Vec3 centre = {0.0, 0.0, 0.0};
    Vec3 forward = {0.0, 0.0, -1.0};
    Vec3 right = {1.0, 0.0, 0.0};
    Vec3 up = {0.0, 1.0, 0.0};
    double leftWidth = 0.0;  ///< m from the centre to that edge.
    double rightWidth = 0.0; ///< m
    Span span = {};
};

/// The slice `distance` metres along the centre line: round again on a closed track, and held to an open one's ends.
[[nodiscard]] RoadFrame frameAt(const Track& track, double distance);

} // namespace camber
