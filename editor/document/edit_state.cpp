#include "editor/document/edit_state.hpp"

#include <utility>

namespace camber::editor {

Edit eachSelected(std::function<void(Corner&)> change) {
    return [change = std::move(change)](EditState& state) {
        for (const std::size_t index : state.selection.corners()) {
            change(state.layout.corners[index]);
        }
    };
}

} // namespace camber::editor
