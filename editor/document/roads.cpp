#include "editor/document/roads.hpp"

#include "trackformat/layout_edits.hpp"

#include <algorithm>
#include <utility>

namespace camber::editor {

std::size_t cornerCountOf(const Layout& layout) {
    std::size_t count = 0;
    for (std::size_t road = 0; road < roadCountOf(layout); ++road) {
        count += cornersOf(layout, road).size();
    }
    return count;
}

Layout defaultsOfRoad(const Layout& layout, std::size_t road) {
    Layout defaults = {.closed = road == 0 && layout.closed, .up = layout.up, .level = layout.level};
    copyDefaults(layout, defaults);
    if (road > 0) {
        defaults.width = layout.branches[road - 1].width.value_or(layout.width);
    }
    return defaults;
}

Layout layoutOfRoad(const Layout& layout, std::size_t road) {
    Layout alone = defaultsOfRoad(layout, road);
    alone.corners = cornersOf(layout, road);
    return alone;
}

bool haveSameLines(const Layout& one, const Layout& other) {
    const auto isSame = [&](const Corner& ofOne, const Corner& ofOther) {
        return ofOne.position == ofOther.position && ofOne.straight == ofOther.straight &&
               one.radiusAt(ofOne) == other.radiusAt(ofOther);
    };
    return one.closed == other.closed && std::ranges::equal(one.corners, other.corners, isSame) &&
           std::ranges::equal(one.branches, other.branches, [&](const BranchLayout& first, const BranchLayout& second) {
               return std::ranges::equal(first.corners, second.corners, isSame);
           });
}

void editRoad(EditState& state, std::size_t road, const Edit& edit) {
    if (road == 0) {
        edit(state);
        return;
    }
    EditState alone = {layoutOfRoad(state.layout, road), Selection::ofCorners(state.selection.corners(road))};
    edit(alone);
    cornersOf(state.layout, road) = std::move(alone.layout.corners);
    state.layout.closingComments.insert(0, alone.layout.closingComments);
    state.selection = Selection::ofCorners(alone.selection.corners(), road);
}

Edit onSelectedRoad(Edit edit) {
    return [edit = std::move(edit)](EditState& state) { editRoad(state, state.selection.road(), edit); };
}

void editSelectedRoads(EditState& state, const Edit& edit) {
    Selection selection = state.selection;
    for (std::size_t road = 0; road < roadCountOf(state.layout); ++road) {
        if (!selection.corners(road).empty()) {
            state.selection = selection;
            editRoad(state, road, edit);
            selection.setCorners(state.selection.corners(road), road);
        }
    }
    state.selection = std::move(selection);
}

void visitSelectedCorners(const EditState& state, const std::function<void(const Layout&, const Item&)>& visit) {
    for (std::size_t road = 0; road < roadCountOf(state.layout); ++road) {
        if (const Indices& selected = state.selection.corners(road); !selected.empty()) {
            const Layout defaults = road == 0 ? Layout() : defaultsOfRoad(state.layout, road);
            for (const std::size_t index : selected) {
                visit(road == 0 ? state.layout : defaults, cornerItem(index, road));
            }
        }
    }
}

void changeSelectedCorners(EditState& state, const std::function<void(const Layout&, Corner&)>& change) {
    visitSelectedCorners(
        state, [&](const Layout& defaults, const Item& corner) { change(defaults, cornerOf(state.layout, corner)); });
}

} // namespace camber::editor
