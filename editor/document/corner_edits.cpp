#include "editor/document/corner_edits.hpp"

#include "editor/document/geometry.hpp"
#include "editor/document/ground_edits.hpp"
#include "trackformat/data_file.hpp"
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
    insertCorners(state, point.corner + 1, {cornerOnRoad(state.layout, point)});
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

void moveSelected(EditState& state, const glm::dvec3& offset) {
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
}

void deleteSelected(EditState& state) {
    Layout& layout = state.layout;
    layout.closingComments.insert(0, eraseRows(layout.groundPoints, state.selection.groundPoints()));
    if (layout.groundPoints.empty()) {
        layout.closingComments.insert(0, std::exchange(layout.groundComments, {}));
    }
    state.selection.setGroundPoints({});
    if (state.selection.corners().empty()) {
        return;
    }
    layout.closingComments.insert(0, eraseRows(layout.corners, state.selection.corners()));
    layout.closed = isLap(layout);
    const std::size_t first = state.selection.corners().front();
    state.selection.setCorners(first > 0 ? Indices{first - 1} : Indices());
}

std::string copySelected(const EditState& state) {
    const Layout& layout = state.layout;
    Layout copy = {.closed = layout.closed && state.selection.corners().size() == layout.corners.size(),
                   .up = layout.up};
    copyDefaults(layout, copy);
    for (const std::size_t index : state.selection.corners()) {
        copy.corners.push_back(layout.corners[index]);
    }
    return formatData(copy);
}

void pasteCorners(EditState& state, std::string_view text) {
    Layout pasted = parseData(text).layout;
    if (pasted.corners.empty()) {
        throw Error("there are no corners to paste; copy some, or rows of numbers from a spreadsheet");
    }
    Layout& layout = state.layout;
    if (layout.corners.empty()) {
        layout.closed = isLap(pasted);
    }
    pinDefaults(pasted, layout);

    const bool hidden = std::any_of(layout.corners.begin(), layout.corners.end(), [&](const Corner& corner) {
        return corner.position == pasted.corners.front().position;
    });
    insertCorners(state,
                  state.selection.corners().empty() ? layout.corners.size() : state.selection.corners().back() + 1,
                  pasted.corners);
    if (hidden) {
        moveSelected(state, 2.0 * layout.width * glm::dvec3(1.0, 0.0, 1.0));
    }
}

} // namespace camber::editor
