#pragma once

#include "smoother/land/ground.hpp"

namespace camber::land {

/// Gives the land's bare mesh its normals, texture coordinates and parts: the verges, the theme's surface, rock where
/// it is too steep for that, and concrete where it is a retaining wall.
[[nodiscard]] Mesh coverGround(BareMesh bare, Surface land, const PanelTree& groundedRoad);

} // namespace camber::land
