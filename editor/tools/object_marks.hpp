// Objects on the plan.
#pragma once

#include "editor/document/model_picture.hpp"
#include "editor/tools/tool_context.hpp"

class QPainter;

namespace camber::editor {

/// As it looks from above, and never too small to see. Works on any thread.
void paintObject(QPainter& painter, const PlanCamera& camera, const StandingObject& object, ViewsFromAbove& views);

/// The user's own objects, with the outlines and handles of those that are selected.
void paintObjects(QPainter& painter, const ToolContext& context);

/// Shows what a press on an object or a handle would do. False if the pointer is on neither.
bool paintObjectTarget(QPainter& painter, const ToolContext& context, const QPointF& hover);

void paintObjectOutline(QPainter& painter, const PlanCamera& camera, const StandingObject& object);

} // namespace camber::editor
