#pragma once

#include "trackformat/imports/csv_columns.hpp"
#include "trackformat/imports/source_path.hpp"

// What a logger's table holds besides places.
namespace camber {

/// Gives a point its row's time, accuracy, lap and surface. A cell that is not understood says nothing.
void readChannels(const CsvRow& row, const CsvColumns& columns, SourcePoint& point);

/// Turns times that were bare numbers into seconds, and takes the laps and timing lines that stand above the table.
/// The path is still in degrees.
void finishLog(std::string_view text, const CsvColumns& columns, SourcePath& path);

} // namespace camber
