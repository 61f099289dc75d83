#pragma once

#include "trackformat/data/corner_row.hpp"
#include "trackformat/property.hpp"

// The sections that may follow the corners, and the format's version, which they raise.
namespace camber::data {

enum class Section : std::uint8_t { Corners, Ground };

/// The section that a line such as `[ground]` starts.
[[nodiscard]] std::optional<Section> sectionNamed(std::string_view body);

/// Its position is as typed. Throws an Error with no place.
[[nodiscard]] GroundPoint groundPointOf(const CornerRow& row);

inline constexpr std::string_view kVersionKey = "camber";

/// The oldest version that can hold the layout. A reader keeps keys and attributes that it does not know, so new ones
/// need no new version.
[[nodiscard]] int versionOf(const Layout& layout);

/// Throws an Error with no place if the text is a whole number above the newest version.
void refuseNewerVersion(std::string_view text);
[[nodiscard]] PropertyValue parseVersion(std::string_view text, DecimalMarks marks);

} // namespace camber::data
