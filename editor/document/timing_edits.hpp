// The start line is timing line 0, and the sector lines follow it in driving order. `lap` is the layout's own road.
#pragma once

#include "editor/document/edit_state.hpp"
#include "trackformat/track.hpp"

#include <vector>

namespace camber::editor {

/// m from the first corner to each. A road that has none of its own starts at its first corner.
[[nodiscard]] std::vector<double> timingLinesOf(const Track& lap);

/// Stops short of where a line would be left out, and selects it.
void moveTimingLine(EditState& state, const Track& lap, std::size_t line, double distance);

/// Selects it. With no distance, it halves the longest sector. Throws Error if there is no room.
void addSectorLine(EditState& state, const Track& lap, std::optional<double> distance = {});

/// The start line cannot go, so Camber chooses its place again.
void deleteSelectedTimingLines(EditState& state, const Track& lap);

} // namespace camber::editor
