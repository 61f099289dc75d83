#include "editor/document/state_change.hpp"

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

/// Takes a layout's corners away for a scope, since copying or comparing them again would slow a drag.
class CornersSetAside {
public:
    explicit CornersSetAside(Layout& layout) : layout_(layout), corners_(std::exchange(layout.corners, {})) {}
    ~CornersSetAside() { layout_.corners = std::move(corners_); }
    CornersSetAside(const CornersSetAside&) = delete;
    CornersSetAside& operator=(const CornersSetAside&) = delete;

private:
    Layout& layout_;
    std::vector<Corner> corners_;
};

} // namespace

StateChange::StateChange(EditState& before, EditState& after) {
    const std::vector<Corner>& old = before.layout.corners;
    const std::vector<Corner>& now = after.layout.corners;
    const auto head = std::mismatch(old.begin(), old.end(), now.begin(), now.end());
    const auto tail = std::mismatch(old.rbegin(), std::make_reverse_iterator(head.first), now.rbegin(),
                                    std::make_reverse_iterator(head.second));
    firstCorner_ = head.first - old.begin();
    before_ = {.corners = {head.first, tail.first.base()}, .selection = before.selection};
    after_ = {.corners = {head.second, tail.second.base()}, .selection = after.selection};

    const CornersSetAside oldCorners(before.layout);
    const CornersSetAside newCorners(after.layout);
    if (before.layout != after.layout) {
        before_.rest = before.layout;
        after_.rest = after.layout;
    }
}

void StateChange::exchange(EditState& state, const Side& from, const Side& to) const {
    std::vector<Corner>& corners = state.layout.corners;
    const auto first = corners.begin() + firstCorner_;
    if (to.corners.size() == from.corners.size()) {
        std::copy(to.corners.begin(), to.corners.end(), first);
    } else {
        corners.insert(corners.erase(first, first + from.corners.size()), to.corners.begin(), to.corners.end());
    }
    if (to.rest) {
        const CornersSetAside kept(state.layout);
        state.layout = *to.rest;
    }
    state.selection = to.selection;
}

} // namespace camber::editor
