// The inspector's sections for what is not a corner. Each shows while such a thing is selected.
#pragma once

#include "editor/views/inspector_form.hpp"

namespace camber::editor {

void addBranchSection(InspectorForm& form);
void addGroundPointSection(InspectorForm& form);
void addObjectSection(InspectorForm& form);
void addTimingLineSection(InspectorForm& form);

} // namespace camber::editor
