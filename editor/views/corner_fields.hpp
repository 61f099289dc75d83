#pragma once

#include "editor/views/inspector_form.hpp"

namespace camber::editor {

// The inspector's fields that say more of the selected corners than the file's own words would.

/// Above 0 leans into each corner's bend, whichever way that turns.
void addBankField(InspectorForm& form, Property bank);

/// Each side's run-off and barrier, for the selected spans or else for the whole track. What is left to Camber also
/// says what Camber chose.
void addSideSections(InspectorForm& form, bool ofSelection);

} // namespace camber::editor
