#pragma once

#include "editor/tools/plan_camera.hpp"
#include "editor/views/colouring.hpp"

class QPainter;

namespace camber::editor {

// What a plan has besides its track.

void paintGrid(QPainter& painter, const PlanCamera& camera);
void paintScaleBar(QPainter& painter, const PlanCamera& camera);
void paintLegend(QPainter& painter, const PlanCamera& camera, const Legend& legend);

/// What to do first.
void paintWelcome(QPainter& painter, const PlanCamera& camera);

} // namespace camber::editor
