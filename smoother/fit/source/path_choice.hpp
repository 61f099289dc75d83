#pragma once

#include "smoother/fit/import_layout.hpp"
#include "trackformat/imports/source_file.hpp"

namespace camber {

/// Takes the path that `wanted` names or numbers or, if that is empty, the likeliest. Sets the candidates and the
/// choice in `imported`, with a note if there was a choice to make. Throws Error if there is no such path.
void choosePath(const SourceFile& source, const std::string& wanted, ImportedLayout& imported);

} // namespace camber
