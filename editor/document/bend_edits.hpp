#pragma once

#include "editor/document/built_road.hpp"
#include "editor/document/edit_state.hpp"

namespace camber::editor {

// What is done to a bend should not run on down the straights on either side of it. So these add a corner where each
// selected corner's bend begins and ends, unless there is one nearby, or it would change the road's line, as it may
// where the road curves on. The same corners stay selected.

/// For an edit of one road. Does only that.
void markEndsOfBends(EditState& state);

/// Raises the outer edge at each selected corner, by as much as it leans already or else by a moderate bank.
/// Throws Error if the road turns at none of them.
void bankIntoBends(EditState& state);

/// Lays gravel outside the bend at each selected corner, and widens a run-off that is too narrow for it on `dressed`.
/// False if all had gravel there already. Throws Error if the track has no land, or the road turns at none of them.
bool addGravelTraps(EditState& state, const BuiltRoad& dressed);

} // namespace camber::editor
