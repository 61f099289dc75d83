#pragma once

#include "trackformat/data/columns.hpp"
#include "trackformat/layout.hpp"
#include "trackformat/typed_number.hpp"

#include <span>

namespace camber::data {

struct CornerRow {
    Corner corner;           ///< Its position is x, y and z as typed, whichever is up.
    bool flat = false;       ///< It has only two coordinates, which are then x and y: east and north.
    std::size_t numbers = 0; ///< How many cells were read by their place in the row.
    std::vector<std::string_view> unknownWords = {};
    std::vector<std::string> ignoredValues = {}; ///< Why each was not understood, where that is no error.
};

/// Throws an Error with no place. Leaves widths unchecked, since a wrong one is often the sign of a slip in columns.
[[nodiscard]] CornerRow readCornerRow(std::span<const std::string_view> cells, const Columns& columns,
                                      DecimalMarks marks);

} // namespace camber::data
