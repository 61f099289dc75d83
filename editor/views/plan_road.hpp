#pragma once

#include "editor/tools/plan_camera.hpp"
#include "editor/views/colouring.hpp"

class QPainter;

namespace camber::editor {

/// The road from above, with its walls, gaps, bridges, tunnels, direction and start line; where it crosses itself, the
/// upper on top. Draws no more detail than the camera can show.
void paintRoad(QPainter& painter, const PlanCamera& camera, const BuiltRoad& road, const RoadColours& colours,
               const std::vector<Structure>& structures = {});

/// "Bridge" or "Tunnel".
[[nodiscard]] QString structureName(StructureKind kind);

/// The rows that are worth drawing at a scale of pixels a metre. They include both ends, and each change of span, and
/// the ends of each structure.
[[nodiscard]] std::vector<std::size_t> rowsToDraw(const Track& track, double scale,
                                                  const std::vector<Structure>& structures = {});

} // namespace camber::editor
