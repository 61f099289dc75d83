#pragma once

#include "editor/style/marks.hpp"
#include "editor/tools/tool_context.hpp"
#include "smoother/checks/checks.hpp"

class QPainter;

namespace camber::editor {

/// Each corner's number, as problems name it, and any bank. Where they crowd, those that a problem names come first,
/// and then a selected one. A branch's are in italics.
void paintCornerNumbers(QPainter& painter, const ToolContext& context, const std::vector<Problem>& problems,
                        LabelRoom& room);

} // namespace camber::editor
