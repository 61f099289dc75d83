#pragma once

#include "editor/tools/plan_camera.hpp"
#include "editor/views/colouring.hpp"

class QPainter;

namespace camber::editor {

// What a plan has besides its track.

void paintGrid(QPainter& painter, const PlanCamera& camera);
/// Only the lines to snap to, faintly.
void paintGridOverLand(QPainter& painter, const PlanCamera& camera);
// These two give the room that they take.
/// With the height between contours, unless that is 0.
QRectF paintScaleBar(QPainter& painter, const PlanCamera& camera, double contourMetres = 0.0);
QRectF paintLegend(QPainter& painter, const PlanCamera& camera, const Legend& legend);

/// What to do first.
void paintWelcome(QPainter& painter, const PlanCamera& camera);

} // namespace camber::editor
