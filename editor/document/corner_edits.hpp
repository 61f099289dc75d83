#pragma once

#include "editor/document/built_road.hpp"
#include "editor/document/edit_state.hpp"

namespace camber::editor {

/// A corner that changes nothing but the line: it has the width, bank and span of the road at `point`.
[[nodiscard]] Corner cornerOnRoad(const Layout& layout, const RoadPoint& point);

/// Puts corners in before the one at `index`, and selects them.
void insertCorners(EditState& state, std::size_t index, const std::vector<Corner>& corners);
void insertCorner(EditState& state, const RoadPoint& point);

/// Carries the road on to `place`, at the height and in the style of its last corner.
void appendCorner(EditState& state, const glm::dvec3& place);

void closeLap(EditState& state);

/// If that is the whole road, followMove() says what goes with it.
void moveSelected(EditState& state, const glm::dvec3& offset);

/// Comment lines above the corners and ground points stay in the file. The corner before them is selected.
void deleteSelected(EditState& state);

/// The selected corners as `.data` text.
[[nodiscard]] std::string copySelected(const EditState& state);

/// Puts the corners of `.data` text, or a spreadsheet's rows, after the selection or else at the end.
void pasteCorners(EditState& state, std::string_view text);

} // namespace camber::editor
