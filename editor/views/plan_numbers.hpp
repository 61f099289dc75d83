#pragma once

#include "editor/tools/handles.hpp"
#include "smoother/checks/checks.hpp"

class QPainter;

namespace camber::editor {

/// Each corner's number, as problems name it, and any bank. Where they crowd, those that a problem names come first,
/// and then a selected one. A branch's are in italics. They keep clear of the handles.
void paintCornerNumbers(QPainter& painter, const ToolContext& context, const std::vector<Problem>& problems,
                        const std::vector<Handle>& handles);

} // namespace camber::editor
