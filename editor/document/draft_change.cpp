#include "editor/document/draft_change.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

/// A copy with other corners. The draft's own are set aside meanwhile, since copying them would slow a drag.
Draft withCorners(Draft& draft, std::vector<Corner> corners) {
    std::swap(draft.layout.corners, corners);
    Draft copy = draft;
    std::swap(draft.layout.corners, corners);
    return copy;
}

} // namespace

DraftChange::DraftChange(Draft& before, Draft& after) {
    const std::vector<Corner>& old = before.layout.corners;
    const std::vector<Corner>& now = after.layout.corners;
    const auto head = std::mismatch(old.begin(), old.end(), now.begin(), now.end());
    const auto tail = std::mismatch(old.rbegin(), std::make_reverse_iterator(head.first), now.rbegin(),
                                    std::make_reverse_iterator(head.second));
    firstCorner_ = head.first - old.begin();
    before_ = withCorners(before, {head.first, tail.first.base()});
    after_ = withCorners(after, {head.second, tail.second.base()});
}

void DraftChange::exchange(Draft& draft, const Draft& from, const Draft& to) const {
    std::vector<Corner> corners = std::move(draft.layout.corners);
    const std::vector<Corner>& run = to.layout.corners;
    const auto first = corners.begin() + firstCorner_;
    if (run.size() == from.layout.corners.size()) {
        std::copy(run.begin(), run.end(), first);
    } else {
        corners.insert(corners.erase(first, first + from.layout.corners.size()), run.begin(), run.end());
    }
    draft = to;
    draft.layout.corners = std::move(corners);
}

} // namespace camber::editor
