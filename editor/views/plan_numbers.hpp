#pragma once

#include "editor/document/review.hpp"
#include "editor/tools/tool_context.hpp"

class QPainter;

namespace camber::editor {

/// Each corner's number, as problems name it, and any bank. Where they crowd, those that a problem names come first,
/// and then a selected one. A branch's are in italics.
void paintCornerNumbers(QPainter& painter, const ToolContext& context, const Review& review);

} // namespace camber::editor
