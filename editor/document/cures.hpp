#pragma once

#include "editor/document/edit_state.hpp"
#include "editor/document/elevation_source.hpp"
#include "smoother/checks/checks.hpp"

#include <QString>

#include <atomic>

namespace camber::editor {

/// Such as "Flip the Bank". Empty if the problem takes a designer's judgement.
[[nodiscard]] QString cureNameOf(const Problem& problem, const Layout& layout);

/// With the least change that rids the track of the problem. It builds the track for each change that it tries, so it
/// may take seconds. Throws Error if all of them would leave the track no better.
[[nodiscard]] EditState cured(EditState state, const Problem& problem, ElevationSource& elevation,
                              const std::atomic<bool>& cancelled = false);

} // namespace camber::editor
