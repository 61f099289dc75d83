#pragma once

#include "trackformat/imports/source_path.hpp"

namespace camber {

/// Maps cut a road into pieces at each junction. Adds a path for each chain of open paths that share their end points.
void joinPieces(std::vector<SourcePath>& paths);

} // namespace camber
