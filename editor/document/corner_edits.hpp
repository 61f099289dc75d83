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

/// If that is the whole road, followMove() says what goes with it. Objects that are anchored to the road move only if
/// they are given the one that they stand by.
void moveSelected(EditState& state, const glm::dvec3& offset, const BuiltRoad& dressed = {});

/// All but timing lines. Comment lines above what goes stay in the file, and the corner before it is selected. A branch
/// that would have fewer than two corners goes whole.
void deleteSelected(EditState& state);

} // namespace camber::editor
