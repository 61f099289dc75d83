#pragma once

#include "smoother/fit/corners/guide.hpp"

namespace camber {

/// A corner of the fitted road: a point of the guide, moved sideways.
struct GuideCorner {
    std::size_t point = 0;
    glm::dvec3 shift = {0.0, 0.0, 0.0}; ///< m
};

/// Few corners whose curve passes each point of the guide within its tolerance, where corners can be close enough
/// for that. The first and the last are the guide's ends, which on a closed guide are one corner.
[[nodiscard]] std::vector<GuideCorner> searchCorners(std::span<const GuidePoint> guide, bool closed);

/// Adds corners until the curve keeps to the tolerances again.
void refineCorners(std::vector<GuideCorner>& corners, std::span<const GuidePoint> guide, bool closed);

} // namespace camber
