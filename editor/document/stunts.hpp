#pragma once

#include "editor/document/edit_state.hpp"

namespace camber::editor {

enum class Stunt : std::uint8_t { Loop, Jump, Corkscrew };

/// Builds the stunt, with its run-up and run-out, as ordinary corners in the span after the first selected corner,
/// and selects them. Where that span is too short, the track is first stretched along it.
/// Gives the metres of that stretch.
double insertStunt(EditState& state, Stunt stunt);

} // namespace camber::editor
