#pragma once

#include "trackformat/property.hpp"

// The values of keys and attributes, as text. Whatever reads one throws an Error with no place.
namespace camber::data {

[[nodiscard]] double readNumber(std::string_view text, DecimalMarks marks);

/// Gives the number back.
[[nodiscard]] double requireInRange(const Property& property, double number);

[[nodiscard]] PropertyValue parseValue(const Property& property, std::string_view text, DecimalMarks marks = {});

/// The text that parseValue() turns back into the value; empty if that is unset.
[[nodiscard]] std::string formatValue(const Property& property, const PropertyValue& value);

// For Property::parse.
[[nodiscard]] PropertyValue parseAnyNumber(std::string_view text, DecimalMarks marks);
[[nodiscard]] PropertyValue parseRadius(std::string_view text, DecimalMarks marks);
[[nodiscard]] PropertyValue parseUpAxis(std::string_view text, DecimalMarks marks);

} // namespace camber::data
