#pragma once

#include "editor/document/selection.hpp"
#include "trackformat/layout.hpp"

#include <functional>

namespace camber::editor {

/// All that an edit may change, and that undo brings back.
struct EditState {
    Layout layout = {};
    Selection selection = {};

    bool operator==(const EditState&) const = default;
};

/// Changes a state, or throws an Error that tells the user why it cannot.
using Edit = std::function<void(EditState&)>;

/// The edit that does the same to each selected corner.
[[nodiscard]] Edit eachSelected(std::function<void(Corner&)> change);

} // namespace camber::editor
