#pragma once

#include "trackformat/imports/source_path.hpp"

#include <string_view>

namespace camber {

/// Whether one of OpenStreetMap's tags, or a role in one of its relations, marks a pit lane.
[[nodiscard]] bool isPitLaneTag(std::string_view key, std::string_view value);

/// Marks a path whose name or id says that it is a pit lane. "Pit Lane", "Pit exit" and "Boxengasse" are; "Pit
/// Straight" is not.
void takeRoleFromName(SourcePath& path);

} // namespace camber
