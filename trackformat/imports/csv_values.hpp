#pragma once

#include "trackformat/typed_number.hpp"

namespace camber {

/// How many metres or degrees the unit is, given a word such as "ft" or "rad".
[[nodiscard]] std::optional<double> sizeOfUnit(std::string_view word);

/// A cell's finite value in metres or degrees. `unit` is the size of the column's unit, which the cell may overrule.
/// Besides typed numbers, reads what spreadsheets format, such as "1 200", "(3.5)" and 50°26'39"N.
[[nodiscard]] std::optional<double> parseCsvValue(std::string_view cell, DecimalMarks marks, double unit = 1.0);

/// Whether the cell is a number with either decimal mark.
[[nodiscard]] bool isCsvNumber(std::string_view cell);

} // namespace camber
