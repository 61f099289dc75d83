#pragma once

#include "trackformat/property.hpp"

#include <array>

// The keys `ground` and `location`, for the table of properties. What reads a value throws an Error with no place.
namespace camber::data {

/// In the order of GroundKind.
inline constexpr std::array<std::string_view, 3> kGroundWords = {"sky", "land", "flat"};

[[nodiscard]] PropertyValue parseGround(std::string_view text, DecimalMarks marks);

/// Reads 43.7347 7.4206, with a comma between or not, and 43°44'05"N 7°25'14"E.
[[nodiscard]] PropertyValue parseLocation(std::string_view text, DecimalMarks marks);
[[nodiscard]] PropertyValue getLocation(const Layout& layout);
void setLocation(Layout& layout, const PropertyValue& value);

} // namespace camber::data
