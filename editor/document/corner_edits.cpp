#include "editor/document/corner_edits.hpp"

#include "editor/document/branch_edits.hpp"
#include "editor/document/geometry.hpp"
#include "editor/document/ground_edits.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/roads.hpp"
#include "trackformat/layout_edits.hpp"

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

/// Comment lines above a row that goes pass to the next that stays. Gives those that are left over.
template <typename Row>
std::string eraseRows(std::vector<Row>& rows, const Indices& erased) {
    std::vector<Row> kept;
    std::string comments;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        comments += rows[index].commentsAbove;
        if (!std::binary_search(erased.begin(), erased.end(), index)) {
            kept.push_back(std::move(rows[index]));
            kept.back().commentsAbove = std::exchange(comments, {});
        }
    }
    rows = std::move(kept);
    return comments;
}

void deleteSelectedOfBranch(EditState& state, std::size_t road) {
    const Indices selected = state.selection.corners(road);
    if (selected.empty()) {
        return;
    }
    if (cornersOf(state.layout, road).size() < selected.size() + 2) {
        deleteBranch(state, road);
        return;
    }
    state.layout.closingComments.insert(0, eraseRows(cornersOf(state.layout, road), selected));
    state.selection.setCorners({std::max<std::size_t>(selected.front(), 1) - 1}, road);
}

/// Distances are measured from the first corner, so they change if that is about to be deleted.
void keepDistancesWithoutFirstCorners(EditState& state) {
    std::size_t first = 0;
    while (state.selection.contains(cornerItem(first))) {
        ++first;
    }
    if (first > 0 && first < state.layout.corners.size() && hasDistances(state.layout)) {
        if (const BuiltRoad road = BuiltRoad::bareLap(state.layout); road.exists()) {
            shiftDistances(state.layout, road.distanceOf(first), road.track().length());
        }
    }
}

} // namespace

Corner cornerOnRoad(const Layout& layout, const RoadPoint& point) {
    const Corner& from = layout.corners[point.corner];
    const bool closing = point.corner + 1 == layout.corners.size();
    const Corner& to = layout.corners[closing ? 0 : point.corner + 1];
    const double twist = to.bank - from.bank - (closing ? wholeTurns(to.bank - from.bank) : 0.0);

    Corner corner = {.position = rounded(point.position), .bank = roundedTo(from.bank + point.fraction * twist, 0.1)};
    copySpanAttributes(from, corner);
    if (from.width || to.width) {
        corner.width = roundedTo(std::lerp(layout.widthAt(from), layout.widthAt(to), point.fraction), 0.1);
    }
    return corner;
}

void insertCorners(EditState& state, std::size_t index, const std::vector<Corner>& corners) {
    state.layout.corners.insert(state.layout.corners.begin() + index, corners.begin(), corners.end());
    state.selection = Selection::ofCorners(indexRange(index, corners.size()));
}

void insertCorner(EditState& state, const RoadPoint& point) {
    editRoad(state, point.road,
             [&point](EditState& road) { insertCorners(road, point.corner + 1, {cornerOnRoad(road.layout, point)}); });
}

void appendCorner(EditState& state, const glm::dvec3& place) {
    const std::vector<Corner>& corners = state.layout.corners;
    const Corner last = corners.empty() ? Corner() : corners.back();
    state.layout.closed = false;
    Corner next = {.position = {rounded(place.x), last.position.y, rounded(place.z)},
                   .width = last.width,
                   .bank = wholeTurns(last.bank)};
    continueSpanAttributes(last, next);
    insertCorners(state, corners.size(), {next});
}

void closeLap(EditState& state) {
    state.layout.closed = true;
    state.selection = {};
}

void moveSelected(EditState& state, const glm::dvec3& offset, const BuiltRoad& dressed) {
    Layout& layout = state.layout;
    for (const std::size_t index : state.selection.corners()) {
        layout.corners[index].position = shifted(layout.corners[index].position, offset);
    }
    if (layout.corners.size() > 1 && state.selection.corners().size() == layout.corners.size()) {
        followMove(layout, offset);
        return;
    }
    for (const std::size_t index : state.selection.groundPoints()) {
        layout.groundPoints[index].position = shifted(layout.groundPoints[index].position, offset);
    }
    for (std::size_t road = 1; road < roadCountOf(layout); ++road) {
        for (const std::size_t index : state.selection.corners(road)) {
            Corner& corner = cornersOf(layout, road)[index];
            corner.position = shifted(corner.position, offset);
        }
    }
    const Track none;
    for (const std::size_t index : state.selection.objects()) {
        // One that is anchored to the road goes with the road's corners.
        if (layout.objects[index].anchor != Anchor::Road || (dressed.exists() && state.selection.corners().empty())) {
            moveObject(layout.objects[index], offset, dressed.exists() ? dressed.track() : none);
        }
    }
}

void deleteSelected(EditState& state) {
    Layout& layout = state.layout;
    layout.closingComments.insert(0, eraseRows(layout.groundPoints, state.selection.groundPoints()));
    if (layout.groundPoints.empty()) {
        layout.closingComments.insert(0, std::exchange(layout.groundComments, {}));
    }
    state.selection.setGroundPoints({});
    layout.closingComments.insert(0, eraseRows(layout.objects, state.selection.objects()));
    if (layout.objects.empty()) {
        layout.closingComments.insert(0, std::exchange(layout.objectsComments, {}));
    }
    state.selection.setObjects({});
    for (std::size_t road = layout.branches.size(); road > 0; --road) {
        deleteSelectedOfBranch(state, road);
    }
    if (state.selection.corners().empty()) {
        return;
    }
    keepDistancesWithoutFirstCorners(state);
    layout.closingComments.insert(0, eraseRows(layout.corners, state.selection.corners()));
    layout.closed = isLap(layout);
    const std::size_t first = state.selection.corners().front();
    state.selection.setCorners(first > 0 ? Indices{first - 1} : Indices());
}

} // namespace camber::editor
