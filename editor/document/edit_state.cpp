#include "editor/document/edit_state.hpp"

#include "editor/document/roads.hpp"

#include <utility>

namespace camber::editor {

Edit eachSelected(std::function<void(Corner&)> change) {
    return [change = std::move(change)](EditState& state) {
        changeSelectedCorners(state, [&change](const Layout&, Corner& corner) { change(corner); });
    };
}

} // namespace camber::editor
