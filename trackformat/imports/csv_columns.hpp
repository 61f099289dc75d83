#pragma once

#include "trackformat/table/cells.hpp"
#include "trackformat/table/column_names.hpp"
#include "trackformat/typed_number.hpp"

#include <array>
#include <string>

namespace camber {

using table::CsvRow;
using table::Quantity;

/// The quantities that make a point: those up to Bank.
inline constexpr std::size_t kPointQuantityCount = static_cast<std::size_t>(Quantity::Bank) + 1;

/// What else a column may tell of a point.
enum class Channel : std::uint8_t { Time, Lap, Accuracy, Hdop, NorthOrSouth, EastOrWest, Surface };
inline constexpr std::size_t kChannelCount = static_cast<std::size_t>(Channel::Surface) + 1;

struct CsvColumn {
    std::size_t index = 0;
    double unit = 1.0; ///< In metres, degrees or seconds.
};

/// How to read a table.
struct CsvColumns {
    std::array<std::optional<CsvColumn>, kPointQuantityCount> byQuantity = {};
    std::array<std::optional<CsvColumn>, kChannelCount> byChannel = {};
    bool isCentreLine = false; ///< Camber wrote it, so its last row repeats its first if it is closed.
    bool inDegrees = false;    ///< East is longitude, and North latitude.
    char separator = ',';
    DecimalMarks marks = {};
    int firstLine = 0;            ///< Of the first point.
    std::string description = {}; ///< For the user.

    [[nodiscard]] std::optional<CsvColumn>& operator[](Quantity quantity) {
        return byQuantity[static_cast<std::size_t>(quantity)];
    }
    [[nodiscard]] const std::optional<CsvColumn>& operator[](Quantity quantity) const {
        return byQuantity[static_cast<std::size_t>(quantity)];
    }
    [[nodiscard]] const std::optional<CsvColumn>& operator[](Channel channel) const {
        return byChannel[static_cast<std::size_t>(channel)];
    }
    [[nodiscard]] std::string_view nameOf(Quantity quantity) const {
        const bool isAngle = inDegrees && quantity <= Quantity::North;
        return table::nameOf(!isAngle ? quantity
                                      : (quantity == Quantity::East ? Quantity::Longitude : Quantity::Latitude));
    }
};

/// Finds the separator, and the columns by their names or, where they have none, by their order.
/// Throws Error.
[[nodiscard]] CsvColumns findCsvColumns(std::string_view text);

} // namespace camber
