#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// A row as people type it, which has no one separator: its own punctuation says what parts its cells.
namespace camber::data {

/// A line cut at its first '#' outside quotes.
struct CommentedLine {
    std::string_view body;
    std::string_view comment; ///< With its '#'; may be empty.
};

[[nodiscard]] CommentedLine splitComment(std::string_view line);

/// What a row's own punctuation says of a comma that stands between two digits.
enum class Commas : std::uint8_t {
    Absent,
    Separate, ///< 1,2,3
    InNumber, ///< 1,5;2;3
    Either,   ///< 1,5 2 3: in a number, unless other rows show otherwise.
};

[[nodiscard]] Commas commasOf(std::string_view row);

/// The quick way for the usual row: plain numbers, parted by spaces, by single tabs or, if `commasSeparate`, by single
/// commas. False for any other line.
[[nodiscard]] bool splitPlainRow(std::string_view line, bool commasSeparate, std::vector<std::string_view>& cells);

[[nodiscard]] std::size_t emptyCellsAtStart(std::string_view row);

/// Fills `cells` with a row's numbers and words, without brackets, quotes or units that stand alone. An empty cell of
/// a spreadsheet is kept, unless it is at either end. Throws Error if the row has no one reading.
void splitCells(std::string_view row, bool commasSeparate, std::vector<std::string_view>& cells);

} // namespace camber::data
