#pragma once

#include "editor/document/edit_state.hpp"

#include <optional>
#include <vector>

namespace camber::editor {

/// The difference between two states. So that a long history of a large track stays small, it keeps only the run of
/// corners that differs, and the rest of the layout only if that differs. It names no member of Layout but `corners`,
/// so a new one is undone with no change here.
class StateChange {
public:
    /// Leaves both as they were.
    StateChange(EditState& before, EditState& after);

    [[nodiscard]] bool changesLayout() const { return before_.rest || before_.corners != after_.corners; }
    /// Whether any road has other corners.
    [[nodiscard]] bool changesCorners() const { return before_.corners != after_.corners || changesBranches(); }
    [[nodiscard]] bool changesBranches() const {
        return before_.rest && before_.rest->branches != after_.rest->branches;
    }

    void apply(EditState& state) const { exchange(state, before_, after_); }
    void revert(EditState& state) const { exchange(state, after_, before_); }

private:
    struct Side {
        std::vector<Corner> corners = {}; ///< The run from firstCorner_.
        std::optional<Layout> rest = {};  ///< Without corners.
        Selection selection = {};
    };

    void exchange(EditState& state, const Side& from, const Side& to) const;

    std::size_t firstCorner_ = 0;
    Side before_;
    Side after_;
};

} // namespace camber::editor
