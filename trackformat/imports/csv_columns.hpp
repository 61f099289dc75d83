#pragma once

#include "trackformat/imports/csv_rows.hpp"
#include "trackformat/typed_number.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace camber {

/// South is the z of a table whose y is up.
enum class CsvRole : std::uint8_t { East, North, South, Height, Width, LeftWidth, RightWidth, Bank };
inline constexpr std::size_t kCsvRoleCount = 8;

struct CsvColumn {
    std::size_t index = 0;
    double unit = 1.0; ///< In metres or degrees.
};

/// How to read a table.
struct CsvColumns {
    std::array<std::optional<CsvColumn>, kCsvRoleCount> byRole = {};
    bool inDegrees = false; ///< East is longitude, and North latitude.
    DecimalMarks marks = {};
    int firstLine = 0;            ///< Of the first point.
    std::string description = {}; ///< For the user.

    [[nodiscard]] std::optional<CsvColumn>& operator[](CsvRole role) { return byRole[static_cast<std::size_t>(role)]; }
    [[nodiscard]] const std::optional<CsvColumn>& operator[](CsvRole role) const {
        return byRole[static_cast<std::size_t>(role)];
    }
};

/// "east", "longitude", "left width" and so on.
[[nodiscard]] std::string_view nameOf(CsvRole role, bool inDegrees);

/// Finds the columns by their names or, where there are none that it knows, by their order. Throws Error.
[[nodiscard]] CsvColumns findCsvColumns(std::string_view text, char separator);

} // namespace camber
