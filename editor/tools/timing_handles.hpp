// The start line and the sector lines on the plan. Each is dragged by its tag, beside the road.
#pragma once

#include "editor/tools/drag.hpp"
#include "editor/tools/tool_context.hpp"

#include <memory>

namespace camber::editor {

/// "Start", or the sector that begins at the line, as in "Sector 2".
[[nodiscard]] QString timingLineName(std::size_t line);

/// For a document that has a road.
[[nodiscard]] QRectF timingTagOf(const ToolContext& context, std::size_t line);
[[nodiscard]] std::optional<std::size_t> timingLineAt(const ToolContext& context, const QPointF& pixel);

/// Null if the press is on no tag.
[[nodiscard]] std::unique_ptr<Drag> pressTimingLine(ToolContext& context, const QPointF& pixel);

void paintTimingLines(QPainter& painter, const ToolContext& context);

} // namespace camber::editor
