#include "editor/document/clipboard_text.hpp"

#include "editor/document/branch_edits.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/roads.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/layout_edits.hpp"
#include "trackformat/layout_files.hpp"
#include "trackformat/models/load_assets.hpp"

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

/// How far a copy is put from the thing that it would otherwise hide, in widths of the road.
constexpr double kAsideWidths = 2.0;

void pasteCorners(EditState& state, Layout pasted) {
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
        moveSelected(state, kAsideWidths * layout.width * glm::dvec3(1.0, 0.0, 1.0));
    }
}

bool standsAlike(const ObjectLine& one, const ObjectLine& other) {
    return one.anchor == other.anchor && one.position == other.position && one.distance == other.distance &&
           one.side == other.side && one.offset == other.offset;
}

void putAside(std::vector<ObjectLine>& lines, double metres) {
    for (ObjectLine& line : lines) {
        if (line.anchor != Anchor::Road) {
            line.position = shifted(line.position, {metres, 0.0, metres});
        } else if (line.repeat) {
            line.offset = rounded(line.offset + metres);
        } else {
            line.distance = rounded(line.distance + metres);
        }
    }
}

} // namespace

std::string copySelected(const EditState& state, const std::filesystem::path& folder) {
    const Layout& layout = state.layout;
    const Selection& selection = state.selection;
    Layout copy = defaultsOfRoad(layout, selection.road());
    copy.closed = copy.closed && selection.corners().size() == layout.corners.size();
    for (std::size_t road = 0; road < roadCountOf(layout); ++road) {
        if (road > 0 && selection.corners(road).size() == cornersOf(layout, road).size()) {
            copy.branches.push_back(layout.branches[road - 1]);
            continue;
        }
        for (const std::size_t index : selection.corners(road)) {
            copy.corners.push_back(cornersOf(layout, road)[index]);
        }
    }
    for (const std::size_t index : selection.objects()) {
        ObjectLine& line = copy.objects.emplace_back(layout.objects[index]);
        if (namesModelFile(line.model)) {
            line.model = (folder / line.model).generic_string();
        }
    }
    return formatData(copy);
}

void pasteText(EditState& state, std::string_view text, const std::filesystem::path& folder) {
    Layout pasted = parseData(text).layout;
    if (pasted.corners.empty() && pasted.branches.empty() && pasted.objects.empty()) {
        throw Error("there are no corners or objects to paste; copy some, or rows of numbers from a spreadsheet");
    }
    Selection all;
    if (!pasted.corners.empty()) {
        editRoad(state, state.selection.road(), [&pasted](EditState& road) { pasteCorners(road, pasted); });
        all = state.selection;
    }
    for (const BranchLayout& branch : pasted.branches) {
        addBranch(state, branch);
        all = all.united(state.selection);
    }
    const std::vector<ObjectLine>& present = state.layout.objects;
    const auto hidesFirst = [&pasted](const ObjectLine& line) { return standsAlike(line, pasted.objects.front()); };
    while (!pasted.objects.empty() && std::ranges::any_of(present, hidesFirst)) {
        putAside(pasted.objects, kAsideWidths * state.layout.width);
    }
    all.setObjects(indexRange(present.size(), pasted.objects.size()));
    for (ObjectLine& line : pasted.objects) {
        if (const std::filesystem::path file = line.model; file.is_absolute()) {
            line.model = movedPath(file.filename(), file.parent_path(), folder).generic_string();
        }
        addObject(state, std::move(line));
    }
    state.selection = std::move(all);
}

} // namespace camber::editor
