#pragma once

#include "trackformat/property.hpp"

// The sections that may follow the corners, and the format's version, which they raise.
namespace camber::data {

enum class Section : std::uint8_t { Corners, Ground, Branch, Objects, Unknown };

struct SectionHeading {
    Section section = Section::Unknown;
    std::optional<std::string> name = {}; ///< A branch's, or all that an unknown heading says.
};

/// Reads a line such as `[ground]` or `[branch Short loop]`. Nothing if it is a row in brackets, or any other line.
[[nodiscard]] std::optional<SectionHeading> readSectionHeading(std::string_view body);
[[nodiscard]] std::string headingOfBranch(const std::string& name);

inline constexpr std::string_view kVersionKey = "camber";

/// The oldest version that can hold the layout. A reader keeps keys and attributes that it does not know, so new ones
/// need no new version.
[[nodiscard]] int versionOf(const Layout& layout);

/// Throws an Error with no place if the text is a whole number above the newest version.
void refuseNewerVersion(std::string_view text);
[[nodiscard]] PropertyValue parseVersion(std::string_view text, DecimalMarks marks);

} // namespace camber::data
