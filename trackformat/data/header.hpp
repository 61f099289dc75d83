#pragma once

#include "trackformat/layout.hpp"
#include "trackformat/typed_number.hpp"

namespace camber::data {

enum class Key : std::uint8_t { Name, Width, Closed, Up, Level, Picture, Radius, Surface, Walls };

inline constexpr std::array<std::string_view, 9> kKeyNames = {"name",    "width",  "closed",  "up",   "level",
                                                              "picture", "radius", "surface", "walls"};

struct KeyAndValue {
    std::string key;
    std::string value;
    std::optional<Key> known;
};

/// Reads `key: value`, also as a spreadsheet saves it. A known key may do without the colon.
[[nodiscard]] std::optional<KeyAndValue> splitHeader(std::string_view body);

/// Throws an Error with no place.
void setKey(Layout& layout, Key key, std::string_view value, DecimalMarks marks);

/// The value as it is written; empty if the layout has none.
[[nodiscard]] std::string valueOfKey(const Layout& layout, Key key);

/// `value` is as valueOfKey() gives it.
[[nodiscard]] std::string lineOfKey(std::string_view key, std::string_view value);

/// A line that reads back as this key and value, whatever they hold.
[[nodiscard]] std::string lineOfUnknownKey(std::string_view key, const std::string& value);

} // namespace camber::data
