#pragma once

#include "smoother/land/height_blend.hpp"

namespace camber::land {

/// The slope that a road climbs, carried on beyond it. Without it the land would return to the road's mean height all
/// round, and the foot of a mountain pass would lie in a pit.
class Hillside {
public:
    /// Level.
    Hillside() = default;
    /// Level too, unless the road as a whole lies on a marked slope.
    explicit Hillside(const std::vector<HeightSample>& road);

    [[nodiscard]] double riseAt(const glm::dvec2& point) const; ///< m over its middle.

private:
    glm::dvec2 middle_ = {0.0, 0.0};
    glm::dvec2 gradient_ = {0.0, 0.0};
    double lowest_ = 0.0;  ///< m; the rise where the road is furthest down the slope.
    double highest_ = 0.0; ///< m
};

} // namespace camber::land
