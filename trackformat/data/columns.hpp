#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace camber::data {

enum class Field : std::uint8_t { X, Y, Z, Width, Bank, Radius, Surface, Walls, Gap, RowNumber, Other };

/// The attributes, from Field::Width on.
inline constexpr std::string_view kAttributeNames[] = {"width", "bank", "radius", "surface", "walls", "gap"};

/// What each cell of a corner's row holds.
struct Columns {
    std::vector<Field> fields = {Field::X, Field::Y, Field::Z, Field::Width, Field::Bank};
    std::size_t namedCount = 0; ///< Leading fields that the file named.
    bool upKnown = false;       ///< The names say which is height. It is then Z, and Y is north.
};

/// Reads a row of column names, such as "x y z" or "No., East (m), North (m)". Nothing if the row is not one.
/// Throws an Error with no place if it names latitude and longitude.
[[nodiscard]] std::optional<Columns> readColumnNames(std::string_view row);

} // namespace camber::data
