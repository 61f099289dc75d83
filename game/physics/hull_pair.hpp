#pragma once

#include "game/physics/collision.hpp"

namespace camber {

/// Where and how two hulls meet.
struct HullContact {
    Vec3 normal = {0.0, 1.0, 0.0}; ///< The way to push the first hull clear.
    double gap = 0.0;              ///< m along the normal before they move; negative if they overlap.
    double share = 0.0;            ///< Of the travel, at which they touch.
    /// The outermost points where an edge of either passes through the other, with the first hull held still.
    std::array<Vec3, 4> points = {};
    TouchedParts firstParts = {};
    TouchedParts secondParts = {};
};

/// Whether two hulls overlap, or come to as the second moves by `travel` without turning.
[[nodiscard]] std::optional<HullContact> collideHulls(const Hull& first, const Pose& firstPose, const Hull& second,
                                                      const Pose& secondPose, const Vec3& travel);

} // namespace camber
