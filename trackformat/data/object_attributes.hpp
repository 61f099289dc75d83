#pragma once

#include "trackformat/property.hpp"

#include <vector>

// The attributes of a line of `[objects]`, with their ranges. They have no accessors.
namespace camber::data {

/// Ignores letter case, and gives null for an unknown name.
[[nodiscard]] const Property* findObjectAttribute(std::string_view name);
[[nodiscard]] std::vector<std::string_view> objectAttributeNames();

} // namespace camber::data
