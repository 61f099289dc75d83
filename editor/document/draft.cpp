#include "editor/document/draft.hpp"

#include <algorithm>
#include <numeric>

namespace camber::editor {

Selection cornerRange(std::size_t first, std::size_t count) {
    Selection selection(count);
    std::iota(selection.begin(), selection.end(), first);
    return selection;
}

bool contains(const Selection& selection, std::size_t corner) {
    return std::binary_search(selection.begin(), selection.end(), corner);
}

Selection united(const Selection& first, const Selection& second) {
    Selection both;
    std::set_union(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(both));
    return both;
}

Selection toggled(Selection selection, std::size_t corner) {
    return std::erase(selection, corner) > 0 ? selection : united(selection, {corner});
}

Edit eachSelected(std::function<void(Corner&)> change) {
    return [change = std::move(change)](Draft& draft) {
        for (const std::size_t index : draft.selection) {
            change(draft.layout.corners[index]);
        }
    };
}

} // namespace camber::editor
