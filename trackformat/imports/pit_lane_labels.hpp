#pragma once

#include <string_view>

namespace camber {

/// Whether one of OpenStreetMap's tags, or a role in one of its relations, marks a pit lane.
[[nodiscard]] bool isPitLaneTag(std::string_view key, std::string_view value);

/// "Pit Lane", "Pit exit" and "Boxengasse" are; "Pit Straight" is not.
[[nodiscard]] bool isPitLaneName(std::string_view name);

} // namespace camber
