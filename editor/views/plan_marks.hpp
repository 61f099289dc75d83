#pragma once

#include "editor/tools/tool_context.hpp"
#include "editor/views/colouring.hpp"
#include "game/view/drive_options.hpp"

#include <span>

class QPainter;

namespace camber::editor {

// What a plan shows on top of the road.

/// With the straight lines between them wherever the road does not pass through.
void paintCorners(QPainter& painter, const ToolContext& context);

void paintJumps(QPainter& painter, const PlanCamera& camera, const std::vector<JumpArc>& jumps);
void paintCrash(QPainter& painter, const QPointF& centre);
void paintSpeedTrace(QPainter& painter, const PlanCamera& camera, std::span<const DrivenPoint> points,
                     const SpeedScale& speeds);
void paintDrive(QPainter& painter, const PlanCamera& camera, const DriveRecord& drive, const SpeedScale& speeds);

/// Beside its place, so as not to hide the corner that must be dragged.
[[nodiscard]] QPointF badgePixelOf(const PlanCamera& camera, const Problem& problem);

/// The one under the pointer is spelled out.
void paintProblems(QPainter& painter, const PlanCamera& camera, const Review& review,
                   const std::optional<QPointF>& hover);

/// A line in dashes, in a colour that tells whether the car gets across.
[[nodiscard]] QPen jumpPen(const JumpArc& jump);

} // namespace camber::editor
