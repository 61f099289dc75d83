#pragma once

#include "trackformat/span.hpp"
#include "trackformat/typed_number.hpp"

// The values that header keys, attributes and columns share. Each throws an Error with no place.
namespace camber::data {

[[nodiscard]] double readNumber(std::string_view text, DecimalMarks marks);
[[nodiscard]] double readRadius(std::string_view text, DecimalMarks marks);
[[nodiscard]] bool readYesOrNo(std::string_view text);
[[nodiscard]] Surface readSurface(std::string_view text);
[[nodiscard]] Walls readWalls(std::string_view text);

} // namespace camber::data
