#pragma once

#include "trackformat/imports/csv_columns.hpp"

namespace camber {

/// The columns that a row of names gives, if they are enough for a plan. A column named y or z is taken as North or
/// South, so both are set when only the numbers can tell which is the height.
[[nodiscard]] std::optional<CsvColumns> columnsNamedIn(const CsvRow& header);

/// Takes the columns' units from a row such as "m, m, ft".
void readUnitsRow(const CsvRow& row, CsvColumns& columns);

} // namespace camber
