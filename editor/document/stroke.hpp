#pragma once

#include "editor/document/built_road.hpp"
#include "editor/document/edit_state.hpp"

namespace camber::editor {

/// A line drawn freehand on the plan.
struct Stroke {
    std::vector<glm::dvec3> points = {}; ///< m; heights mean nothing.
    double jitter = 1.0;                 ///< m; how far the hand may have strayed from the line that it meant.
};

/// Starts or carries on an open road with a few corners that follow the stroke. If the stroke comes back to the
/// road's start, that closes the lap.
void extendRoad(EditState& state, const Stroke& stroke);

/// A few corners that follow the stroke, without its two ends.
[[nodiscard]] std::vector<glm::dvec3> cornersWithin(const Stroke& stroke, double width);

/// Replaces the road between two of its points by the stroke, which runs from one to the other.
/// On a lap it is the way round with fewer corners that goes. Timing lines and objects keep their places.
void redrawRoad(EditState& state, const Stroke& stroke, RoadPoint from, RoadPoint to);

} // namespace camber::editor
