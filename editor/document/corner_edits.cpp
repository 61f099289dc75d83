#include "editor/document/corner_edits.hpp"

#include "editor/document/measures.hpp"
#include "trackformat/data_file.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

/// Writes a default from pasted text's header onto its corners, where the track has another.
template <typename Value>
void carryDefault(Layout& pasted, const Layout& track, Value Layout::*header, std::optional<Value> Corner::*own) {
    // Bare rows have no header, and so follow the track.
    if (pasted.*header == Layout().*header || pasted.*header == track.*header) {
        return;
    }
    for (Corner& corner : pasted.corners) {
        corner.*own = (corner.*own).value_or(pasted.*header);
    }
}

} // namespace

Corner cornerOnRoad(const Layout& layout, const RoadPoint& point) {
    const Corner& from = layout.corners[point.corner];
    const bool closing = point.corner + 1 == layout.corners.size();
    const Corner& to = layout.corners[closing ? 0 : point.corner + 1];
    const double twist = to.bank - from.bank - (closing ? wholeTurns(to.bank - from.bank) : 0.0);

    Corner corner = {.position = tidy(point.position),
                     .bank = roundedTo(from.bank + point.share * twist, 0.1),
                     .surface = from.surface,
                     .walls = from.walls,
                     .gap = from.gap};
    if (from.width || to.width) {
        corner.width = roundedTo(std::lerp(layout.widthAt(from), layout.widthAt(to), point.share), 0.1);
    }
    return corner;
}

void insertCorners(Draft& draft, std::size_t index, const std::vector<Corner>& corners) {
    draft.layout.corners.insert(draft.layout.corners.begin() + index, corners.begin(), corners.end());
    draft.selection = cornerRange(index, corners.size());
}

void insertCorner(Draft& draft, const RoadPoint& point) {
    insertCorners(draft, point.corner + 1, {cornerOnRoad(draft.layout, point)});
}

void appendCorner(Draft& draft, const glm::dvec3& place) {
    const std::vector<Corner>& corners = draft.layout.corners;
    const Corner last = corners.empty() ? Corner() : corners.back();
    draft.layout.closed = false;
    insertCorners(draft, corners.size(),
                  {{.position = {tidy(place.x), last.position.y, tidy(place.z)},
                    .width = last.width,
                    .bank = wholeTurns(last.bank),
                    .surface = last.surface,
                    .walls = last.walls}});
}

void closeLap(Draft& draft) {
    draft.layout.closed = true;
    draft.selection.clear();
}

void moveSelected(Draft& draft, const glm::dvec3& offset) {
    for (const std::size_t index : draft.selection) {
        glm::dvec3& position = draft.layout.corners[index].position;
        position = glm::mix(position, tidy(position + offset), glm::notEqual(offset, glm::dvec3(0.0)));
    }
}

void deleteSelected(Draft& draft) {
    if (draft.selection.empty()) {
        return;
    }
    Layout& layout = draft.layout;
    std::vector<Corner> kept;
    std::string comments;
    for (std::size_t index = 0; index < layout.corners.size(); ++index) {
        comments += layout.corners[index].commentsAbove;
        if (!contains(draft.selection, index)) {
            kept.push_back(std::move(layout.corners[index]));
            kept.back().commentsAbove = std::exchange(comments, {});
        }
    }
    layout.corners = std::move(kept);
    layout.closingComments.insert(0, comments);
    layout.closed = isLap(layout);
    const std::size_t first = draft.selection.front();
    draft.selection = first > 0 ? Selection{first - 1} : Selection();
}

std::string copySelected(const Draft& draft) {
    const Layout& layout = draft.layout;
    Layout copy = {.width = layout.width,
                   .closed = layout.closed && draft.selection.size() == layout.corners.size(),
                   .up = layout.up,
                   .radius = layout.radius,
                   .surface = layout.surface,
                   .walls = layout.walls};
    for (const std::size_t index : draft.selection) {
        copy.corners.push_back(layout.corners[index]);
    }
    return formatData(copy);
}

void pasteCorners(Draft& draft, std::string_view text) {
    Layout pasted = parseData(text).layout;
    if (pasted.corners.empty()) {
        throw Error("there are no corners to paste; copy some, or rows of numbers from a spreadsheet");
    }
    Layout& layout = draft.layout;
    if (layout.corners.empty()) {
        layout.closed = isLap(pasted);
    }
    carryDefault(pasted, layout, &Layout::width, &Corner::width);
    carryDefault(pasted, layout, &Layout::radius, &Corner::radius);
    carryDefault(pasted, layout, &Layout::surface, &Corner::surface);
    carryDefault(pasted, layout, &Layout::walls, &Corner::walls);

    const bool hidden = std::any_of(layout.corners.begin(), layout.corners.end(), [&](const Corner& corner) {
        return corner.position == pasted.corners.front().position;
    });
    insertCorners(draft, draft.selection.empty() ? layout.corners.size() : draft.selection.back() + 1, pasted.corners);
    if (hidden) {
        moveSelected(draft, 2.0 * layout.width * glm::dvec3(1.0, 0.0, 1.0));
    }
}

} // namespace camber::editor
