#pragma once

#include "editor/document/draft.hpp"

namespace camber::editor {

/// The difference between two drafts. It keeps only the run of corners that differs, so that a long history of a
/// large track stays small.
class DraftChange {
public:
    /// Leaves both as they were.
    DraftChange(Draft& before, Draft& after);

    [[nodiscard]] bool changesLayout() const { return before_.layout != after_.layout; }
    void apply(Draft& draft) const { exchange(draft, before_, after_); }
    void revert(Draft& draft) const { exchange(draft, after_, before_); }

private:
    void exchange(Draft& draft, const Draft& from, const Draft& to) const;

    std::size_t firstCorner_ = 0;
    Draft before_; ///< Its corners are the run from firstCorner_.
    Draft after_;
};

} // namespace camber::editor
