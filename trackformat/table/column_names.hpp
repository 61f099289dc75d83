#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace camber::table {

/// What a column holds. South is the z of a table whose y is up.
enum class Quantity : std::uint8_t {
    East,
    North,
    South,
    Height,
    Width,
    LeftWidth,
    RightWidth,
    Bank,
    Latitude,
    Longitude,
    RowNumber
};

/// "east", "left width" and so on, for messages.
[[nodiscard]] std::string_view nameOf(Quantity quantity);

/// What a word in lower case names in a `.data` file.
[[nodiscard]] std::optional<Quantity> quantityInData(const std::string& word);

/// How surely a word in lower case names the quantity in a CSV file: lower is surer, and npos is not at all.
[[nodiscard]] std::size_t rankInCsv(Quantity quantity, const std::string& word);

} // namespace camber::table
