#pragma once

#include "editor/document/draft.hpp"

namespace camber::editor {

/// The same road, driven the other way. A lap keeps its start line.
void reverseTrack(Draft& draft);

/// Swaps east with west about the track's middle.
void mirrorTrack(Draft& draft);

/// Clockwise on the plan, about the track's middle.
void rotateTrack(Draft& draft, double degrees);

/// About the track's middle. Widths stay as they are.
void scaleTrack(Draft& draft, double metres);

/// Moves a lap's start line to the first selected corner.
void startAtSelected(Draft& draft);

} // namespace camber::editor
