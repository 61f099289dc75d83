#pragma once

#include "editor/document/draft.hpp"
#include "editor/document/road.hpp"

namespace camber::editor {

/// A corner that changes nothing but the line: it has the width, bank and span of the road at `point`.
[[nodiscard]] Corner cornerOnRoad(const Layout& layout, const RoadPoint& point);

/// Puts corners in before the one at `index`, and selects them.
void insertCorners(Draft& draft, std::size_t index, const std::vector<Corner>& corners);
void insertCorner(Draft& draft, const RoadPoint& point);

/// Carries the road on to `place`, at the height and in the style of its last corner.
void appendCorner(Draft& draft, const glm::dvec3& place);

void closeLap(Draft& draft);
void moveSelected(Draft& draft, const glm::dvec3& offset);

/// Comment lines above the corners stay in the file. The corner before them is selected.
void deleteSelected(Draft& draft);

/// The selected corners as `.data` text.
[[nodiscard]] std::string copySelected(const Draft& draft);

/// Puts the corners of `.data` text, or a spreadsheet's rows, after the selection or else at the end.
void pasteCorners(Draft& draft, std::string_view text);

} // namespace camber::editor
