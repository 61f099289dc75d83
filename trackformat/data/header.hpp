#pragma once

#include "trackformat/properties.hpp"

namespace camber::data {

struct KeyAndValue {
    std::string key;
    std::string value;
    const Property* known = nullptr;
};

/// Removes a pair of quotes round the whole text, inside which "" stands for one.
[[nodiscard]] std::string unquoted(std::string_view text);
/// These put the text on one line.
[[nodiscard]] std::string withQuotes(std::string_view text);
[[nodiscard]] std::string quotedIfNeeded(const std::string& text);

/// Reads `key: value`, also as a spreadsheet saves it. A known key may do without the colon.
[[nodiscard]] std::optional<KeyAndValue> splitHeader(std::string_view body,
                                                     const Property* (*find)(std::string_view) = findKey);

/// A key's value, as typed. Throws an Error with no place.
[[nodiscard]] PropertyValue parseKey(const Property& property, std::string_view value, DecimalMarks marks);

/// Sets a key from its value as typed. Throws an Error with no place.
void setKey(Layout& layout, const Property& property, std::string_view value, DecimalMarks marks = {});

/// The value as it is written; empty if the layout has none.
[[nodiscard]] std::string valueOfKey(const Layout& layout, const Property& property);

/// `value` is as valueOfKey() gives it.
[[nodiscard]] std::string lineOfKey(std::string_view key, std::string_view value);

/// A line that reads back as this key and value, whatever they hold.
[[nodiscard]] std::string lineOfUnknownKey(std::string_view key, const std::string& value);

} // namespace camber::data
