#pragma once

#include "editor/tools/tool_context.hpp"

class QPainter;

namespace camber::editor {

/// Labels a corner with its turn and its tightest radius, and the two spans that meet there with their lengths.
/// `layout` holds the corners of `road` alone.
void paintMeasures(QPainter& painter, const PlanCamera& camera, const Layout& layout, const BuiltRoad& road,
                   std::size_t corner);
/// Likewise for a corner of the document.
void paintMeasures(QPainter& painter, const ToolContext& context, const Item& corner);

} // namespace camber::editor
