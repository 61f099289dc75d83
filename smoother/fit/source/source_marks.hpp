#pragma once

#include "smoother/fit/import_layout.hpp"
#include "trackformat/imports/source_path.hpp"

namespace camber {

/// Gives the layout that was fitted to a path what the path says of places along it: its surfaces, gaps, bridges and
/// tunnels, with a corner wherever they change, and its start and sector lines.
void applySourceMarks(const SourcePath& path, ImportedLayout& imported);

} // namespace camber
