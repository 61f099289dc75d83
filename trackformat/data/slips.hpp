#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

// Slips that no one line shows: each line reads well, but the whole is surely not what was meant.
namespace camber::data {

/// Whether x runs 1, 2, 3 or 0, 1, 2, as row numbers would.
[[nodiscard]] bool firstColumnCounts(const std::vector<Corner>& corners);

/// For a file with no `up:` line, read with y as height: throws or warns if z looks meant.
void doubtUpAxis(const Layout& layout, const std::string& file, std::vector<Warning>& warnings);

} // namespace camber::data
