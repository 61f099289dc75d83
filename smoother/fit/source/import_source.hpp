#pragma once

#include "smoother/fit/import_layout.hpp"
#include "trackformat/imports/source_file.hpp"

namespace camber {

[[nodiscard]] bool setsKey(const ImportOptions& options, std::string_view key);

/// Chooses one of a file's paths, reduces it to one pass along the road, fits corners to that, and gives the layout
/// what else the file says. `file` names a layout that has no name of its own. Throws Error.
[[nodiscard]] ImportedLayout importSource(SourceFile source, std::optional<SourceFile> otherEdge,
                                          const std::filesystem::path& file, const ImportOptions& given);

} // namespace camber
