#pragma once

#include <string_view>
#include <vector>

namespace camber {

struct CsvRow {
    std::vector<std::string_view> cells = {}; ///< Without their quotes, or the spaces round them.
    int line = 0;

    /// Empty past the row's end.
    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }
};

/// Cuts text into rows and cells as RFC 4180 does, with any line ends. A space as the separator means any run of them.
class CsvRows {
public:
    CsvRows(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// Reads the next row that is not blank; false if there is none.
    [[nodiscard]] bool next(CsvRow& row);

private:
    void readRow(CsvRow& row);
    [[nodiscard]] std::string_view readCell();
    void skipSpaces();

    std::string_view rest_;
    char separator_;
    int line_ = 1;
};

/// The rows at the top of a table, which are enough to learn its form from.
[[nodiscard]] std::vector<CsvRow> firstCsvRows(std::string_view text, char separator);

/// The separator that turns the most rows into numbers.
[[nodiscard]] char findCsvSeparator(std::string_view text);

} // namespace camber
