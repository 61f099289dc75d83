#pragma once

#include "editor/document/edit_state.hpp"

namespace camber::editor {

enum class Stunt : std::uint8_t { Loop, Jump, Corkscrew };
enum class StuntPlace : std::uint8_t { InSpan, OnDetour };

/// Builds the stunt, with its run-up and run-out, as ordinary corners in the span after the first selected corner,
/// and selects them. Where that span is too short, it gains a detour that holds the stunt. No other corner moves.
/// Throws Error if that too has no room.
StuntPlace insertStunt(EditState& state, Stunt stunt);

} // namespace camber::editor
