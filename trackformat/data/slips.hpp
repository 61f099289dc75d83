#pragma once

#include "trackformat/error.hpp"
#include "trackformat/layout.hpp"

// Slips that read well as they stand, but are surely not what was meant.
namespace camber::data {

/// Throws if what looks like a comment is a spreadsheet's #REF! or the like, which has swallowed a row.
void refuseSpreadsheetError(std::string_view comment);

/// Whether x runs 1, 2, 3 or 0, 1, 2, as row numbers would.
[[nodiscard]] bool firstColumnCounts(const std::vector<Corner>& corners);

/// For a file with no `up:` line, read with y as height: throws or warns if z looks meant.
void doubtUpAxis(const Layout& layout, const std::string& file, std::vector<Warning>& warnings);

} // namespace camber::data
