// Where a road has its chevron signs and edge posts.
#pragma once

#include "course/centre_line.hpp"

#include <string_view>
#include <vector>

namespace camber {

/// The slice at a distance, held to the road's own width: inside a hairpin a row's end may lie far along the road.
[[nodiscard]] RoadFrame heldFrameAt(const Track& track, double distance);

/// Whether a distance is in a tunnel, or too near its portal for anything to stand beside the road.
[[nodiscard]] bool isByTunnel(const Track& track, double distance);

/// Slices of a road a few metres apart, to keep things off it at any tilt.
class RoadSlices {
public:
    explicit RoadSlices(const Track& track);

    /// Whether something at `point` would stand on the road, or stick up through it.
    [[nodiscard]] bool isInTheWay(const Vec3& point) const;

private:
    std::vector<RoadFrame> slices_; ///< From west to east.
    double reach_ = 0.0;            ///< m from a slice's centre to the farthest point that is in its way.
};

struct RoadSign {
    bool isChevron = false; ///< Or else a post.
    double distance = 0.0;  ///< m along the road.
    std::size_t side = kRightSide;
    /// The built-in object for the road's very edge: on a bracket in the sky and on bridges, and else in the ground.
    std::string_view model = {};
    Vec3 position = {0.0, 0.0, 0.0}; ///< Of that model, which faces against `forward`.
    Vec3 forward = {0.0, 0.0, -1.0};
    Vec3 up = {0.0, 1.0, 0.0};
    bool hangs = false;
};

/// Chevrons round the outside of tight bends, and posts elsewhere, in driving order. None is in the road's way.
[[nodiscard]] std::vector<RoadSign> roadSignsOf(const Track& track);

} // namespace camber
