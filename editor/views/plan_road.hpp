#pragma once

#include "editor/tools/plan_camera.hpp"
#include "editor/views/colouring.hpp"

class QPainter;

namespace camber::editor {

/// The lap and then its branches, from above, with their walls, gaps, banks, direction and start line; where they
/// cross, the upper on top. Bridges and tunnels are those of `dressed`. Draws no more detail than the camera can show.
void paintRoads(QPainter& painter, const PlanCamera& camera, const std::vector<BuiltRoad>& roads,
                const ColourKey& key = {}, const BuiltRoad& dressed = {});

/// The sine of the road's tilt at a row; positive if its left edge is the higher. 0 if it is too slight to show.
[[nodiscard]] double shownTiltAt(const Track& track, std::size_t row);

/// "Bridge" or "Tunnel".
[[nodiscard]] QString structureName(StructureKind kind);

/// The rows that are worth drawing at a scale of pixels a metre. They include both ends, and each change of span, and
/// the ends of each structure.
[[nodiscard]] std::vector<std::size_t> rowsToDraw(const Track& track, double scale,
                                                  const std::vector<Structure>& structures = {});

} // namespace camber::editor
