#pragma once

#include "editor/tools/drag.hpp"
#include "editor/tools/tool_context.hpp"

namespace camber::editor {

/// What a press on a ground point, or on a handle of the selected one, starts. Null if it is on neither.
[[nodiscard]] std::unique_ptr<Drag> pressGroundPoint(ToolContext& context, const QPointF& pixel,
                                                     Qt::KeyboardModifiers modifiers);

/// Adds the point, and sets its height as the pointer goes up and down. A click raises a small hill.
[[nodiscard]] std::unique_ptr<Drag> dragNewGroundPoint(ToolContext& context, const GroundPoint& point);

/// Every point's mark, and the reach, height and handles of those that are selected.
void paintGroundPoints(QPainter& painter, const ToolContext& context);

/// Shows what a press on a point or a handle would do. False if the pointer is on neither.
bool paintGroundTarget(QPainter& painter, const ToolContext& context, const QPointF& hover);

/// The dashed circle within which a point moves the land.
void paintReach(QPainter& painter, const PlanCamera& camera, const GroundPoint& point, const QColor& colour);

/// What can be done with the selected ground points, in a line.
[[nodiscard]] QString groundPointHint();

// Where the handles of a selected point are.
[[nodiscard]] QPointF heightHandleOf(const PlanCamera& camera, const GroundPoint& point);
[[nodiscard]] QPointF radiusHandleOf(const PlanCamera& camera, const GroundPoint& point);

} // namespace camber::editor
