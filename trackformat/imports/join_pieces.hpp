#pragma once

#include "trackformat/imports/source_path.hpp"

namespace camber {

/// Maps cut a road into pieces at each junction. Adds a path for each pit lane and each open road that the pieces
/// make, and then for each lap. No road runs through a pit lane, unless only its name says that it is one and there is
/// no lap without it.
void joinPieces(std::vector<SourcePath>& paths);

} // namespace camber
