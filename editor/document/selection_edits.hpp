// Rotating, scaling and mirroring a part of the track. The rest stays where it is, and on its map.
#pragma once

#include "editor/document/edit_state.hpp"

namespace camber::editor {

/// Whether there is something for these to act on: not a lone point, which they would leave as it is, nor the whole
/// lap, which is for track_edits.hpp.
[[nodiscard]] bool isPartSelected(const EditState& state);

/// Clockwise on the plan, about the selection's middle.
void rotateSelected(EditState& state, double degrees);

/// On the plan, about the selection's middle. Radii go along; heights and widths stay. With no corners among them,
/// objects change their size too.
void scaleSelected(EditState& state, double factor);

/// Flips a stretch across the line between the corners on either side of it, so that it stays joined up. A selection
/// with no corners swaps east with west.
void mirrorSelected(EditState& state);

} // namespace camber::editor
