#pragma once

#include "editor/document/document.hpp"
#include "smoother/checks/checks.hpp"

namespace camber::editor {

/// Such as "Flip the Bank". Empty if the problem takes a designer's judgement.
[[nodiscard]] QString cureNameOf(const Problem& problem, const Layout& layout);

/// Makes the least change that rids the track of the problem, as one undo step. If every change that it tries would
/// leave the track no better, it makes none, says so in a notice, and gives false.
bool applyCure(Document& document, const Problem& problem);

} // namespace camber::editor
