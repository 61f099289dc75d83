#pragma once

#include "smoother/land/panel_tree.hpp"

namespace camber::land {

/// Gives the land's bare mesh its normals, texture coordinates and parts: grass, rock where it is too steep for that,
/// and concrete where it is a retaining wall.
void coverGround(Mesh& ground, const PanelTree& groundedRoad);

} // namespace camber::land
