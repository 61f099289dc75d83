#pragma once

#include "trackformat/properties.hpp"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace camber::data {

enum class Field : std::uint8_t { X, Y, Z, Attribute, RowNumber, Other };

struct Column {
    Field field = Field::Other;
    const Property* attribute = nullptr;

    bool operator==(const Column&) const = default;
};

/// What each cell of a corner's row holds.
struct Columns {
    std::vector<Column> fields = {{Field::X},
                                  {Field::Y},
                                  {Field::Z},
                                  {Field::Attribute, findAttribute("width")},
                                  {Field::Attribute, findAttribute("bank")}};
    std::size_t namedCount = 0; ///< Leading fields that the file named.
    bool upKnown = false;       ///< The names say which is height. It is then Z, and Y is north.
};

/// Reads a row of column names, such as "x y z" or "No., East (m), North (m)". Nothing if the row is not one.
/// Throws an Error with no place if it names latitude and longitude.
[[nodiscard]] std::optional<Columns> readColumnNames(std::string_view row);

} // namespace camber::data
