#pragma once

#include "editor/document/edit_state.hpp"

namespace camber::editor {

/// The same road, driven the other way. A lap keeps its start line.
void reverseTrack(EditState& state);

// The next three take ground points, branches and objects along, and the track off any map: see takeOffMap().

/// Swaps east with west about the track's middle.
void mirrorTrack(EditState& state);

/// Clockwise on the plan, about the track's middle.
void rotateTrack(EditState& state, double degrees);

/// About the track's middle. Widths stay as they are.
void scaleTrack(EditState& state, double metres);

/// Moves a lap's start line to the first selected corner, which becomes its first.
void startAtSelected(EditState& state);

} // namespace camber::editor
