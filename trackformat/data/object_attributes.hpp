#pragma once

#include "trackformat/property.hpp"

#include <array>
#include <vector>

// The attributes of a line of `[objects]`, with their ranges. They have no accessors.
namespace camber::data {

/// In the order of kLeftSide and kRightSide.
inline constexpr std::array<std::string_view, 2> kSideNames = {"left", "right"};

/// Ignores letter case, and gives null for an unknown name.
[[nodiscard]] const Property* findObjectAttribute(std::string_view name);
[[nodiscard]] std::vector<std::string_view> objectAttributeNames();

} // namespace camber::data
