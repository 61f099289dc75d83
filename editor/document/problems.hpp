#pragma once

#include "editor/document/built_road.hpp"
#include "smoother/checks/checks.hpp"

namespace camber::editor {

[[nodiscard]] Problem problemOf(const std::string& code, const Error& error);

/// What the checks find, and why any part could not be built. `road` was built from the layout.
[[nodiscard]] std::vector<Problem> problemsOf(const Layout& layout, const BuiltRoad& road);

/// Errors, and then problems of any severity, so that the lesser is the better road.
[[nodiscard]] std::pair<std::size_t, std::size_t> tallyOf(const std::vector<Problem>& problems);

/// Numbered as in roads.hpp.
[[nodiscard]] inline std::size_t roadOf(const Place& place) {
    return place.branch ? *place.branch + 1 : 0;
}

} // namespace camber::editor
