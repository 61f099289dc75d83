#pragma once

#include "editor/document/edit_state.hpp"

namespace camber::editor {

/// Leans the road into the bend at the first selected corner, with a wall on its outside, and selects the bend's
/// corners. The line stays where it was: corners are added only where the bank needs them to rise and fall.
void insertBankedBend(EditState& state);

} // namespace camber::editor
