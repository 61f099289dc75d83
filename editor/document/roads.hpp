// A layout's roads, numbered alike everywhere in the editor: the lap is 0, and the branches follow it.
#pragma once

#include "editor/document/edit_state.hpp"
#include "editor/document/geometry.hpp"

namespace camber::editor {

[[nodiscard]] inline std::size_t roadCountOf(const Layout& layout) {
    return 1 + layout.branches.size();
}

[[nodiscard]] inline const std::vector<Corner>& cornersOf(const Layout& layout, std::size_t road) {
    return road == 0 ? layout.corners : layout.branches[road - 1].corners;
}

[[nodiscard]] inline std::vector<Corner>& cornersOf(Layout& layout, std::size_t road) {
    return road == 0 ? layout.corners : layout.branches[road - 1].corners;
}

/// On all roads.
[[nodiscard]] std::size_t cornerCountOf(const Layout& layout);

[[nodiscard]] inline const Corner& cornerOf(const Layout& layout, const Item& item) {
    return cornersOf(layout, item.list.road)[item.index];
}

[[nodiscard]] inline Corner& cornerOf(Layout& layout, const Item& item) {
    return cornersOf(layout, item.list.road)[item.index];
}

[[nodiscard]] inline bool hasCorner(const Layout& layout, const Item& item) {
    return item.list.road < roadCountOf(layout) && item.index < cornersOf(layout, item.list.road).size();
}

/// Whether the road's last corner leads on to its first.
[[nodiscard]] inline bool wrapsRound(const Layout& layout, std::size_t road) {
    return road == 0 && isLap(layout);
}

[[nodiscard]] inline double turnAt(const Layout& layout, const Item& corner) {
    return turnAt(cornersOf(layout, corner.list.road), wrapsRound(layout, corner.list.road), corner.index);
}

/// A layout with no corners, which holds what those of this road leave unset.
[[nodiscard]] Layout defaultsOfRoad(const Layout& layout, std::size_t road);
/// The same with its corners.
[[nodiscard]] Layout layoutOfRoad(const Layout& layout, std::size_t road);

/// Whether their roads take the same line, whatever their widths, banks and surfaces.
[[nodiscard]] bool haveSameLines(const Layout& one, const Layout& other);

/// Makes an edit of the lap's corners on any road. To the edit, a branch is an open track of its own.
void editRoad(EditState& state, std::size_t road, const Edit& edit);
/// The same, on the road of the first selected corner.
[[nodiscard]] Edit onSelectedRoad(Edit edit);

/// The same, on each road that has a selected corner. All that those edits select stays selected.
void editSelectedRoads(EditState& state, const Edit& edit);

/// Tells `visit` of each selected corner, and of the defaults of its road.
void visitSelectedCorners(const EditState& state, const std::function<void(const Layout&, const Item&)>& visit);
void changeSelectedCorners(EditState& state, const std::function<void(const Layout&, Corner&)>& change);

} // namespace camber::editor
