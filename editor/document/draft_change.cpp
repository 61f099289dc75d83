#include "editor/document/draft_change.hpp"

#include <algorithm>

namespace camber::editor {

DraftChange::DraftChange(const Draft& before, const Draft& after) : before_(before), after_(after) {
    std::vector<Corner>& old = before_.layout.corners;
    std::vector<Corner>& now = after_.layout.corners;
    const auto head = std::mismatch(old.begin(), old.end(), now.begin(), now.end());
    const auto tail = std::mismatch(old.rbegin(), std::make_reverse_iterator(head.first), now.rbegin(),
                                    std::make_reverse_iterator(head.second));
    firstCorner_ = head.first - old.begin();
    old = std::vector<Corner>(head.first, tail.first.base());
    now = std::vector<Corner>(head.second, tail.second.base());
}

void DraftChange::exchange(Draft& draft, const Draft& from, const Draft& to) const {
    std::vector<Corner> corners = std::move(draft.layout.corners);
    const auto first = corners.begin() + firstCorner_;
    corners.insert(corners.erase(first, first + from.layout.corners.size()), to.layout.corners.begin(),
                   to.layout.corners.end());
    draft = to;
    draft.layout.corners = std::move(corners);
}

} // namespace camber::editor
