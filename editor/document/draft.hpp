#pragma once

#include "trackformat/layout.hpp"

#include <functional>

namespace camber::editor {

/// Indices into Layout::corners, ascending and without repeats.
using Selection = std::vector<std::size_t>;

[[nodiscard]] Selection cornerRange(std::size_t first, std::size_t count);
[[nodiscard]] bool contains(const Selection& selection, std::size_t corner);
[[nodiscard]] Selection united(const Selection& first, const Selection& second);
[[nodiscard]] Selection toggled(Selection selection, std::size_t corner);

/// All that an edit may change, and that undo brings back.
struct Draft {
    Layout layout = {};
    Selection selection = {};

    bool operator==(const Draft&) const = default;
};

/// Changes a draft, or throws an Error that tells the user why it cannot.
using Edit = std::function<void(Draft&)>;

/// The edit that does the same to each selected corner.
[[nodiscard]] Edit eachSelected(std::function<void(Corner&)> change);

} // namespace camber::editor
