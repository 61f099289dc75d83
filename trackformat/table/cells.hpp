#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

// Cuts text into lines and cells, for `.data` and CSV alike.
namespace camber::table {

enum class Quotes : std::uint8_t {
    Ignored,
    RoundCells, ///< As in RFC 4180. Within a cell, " may stand for seconds of arc.
    Anywhere,   ///< As in note="a, b".
};

class CellSplitter {
public:
    /// With `decimalCommas`, a comma between two digits parts nothing.
    constexpr CellSplitter(std::string_view separators, Quotes quotes, bool decimalCommas = false)
        : quotes_(quotes), decimalCommas_(decimalCommas) {
        for (const char separator : separators) {
            isSeparator_[static_cast<unsigned char>(separator)] = true;
        }
    }

    [[nodiscard]] bool isSeparator(char c) const { return isSeparator_[static_cast<unsigned char>(c)]; }

    /// The cell that starts at `start`, with its quotes. It is empty if a separator stands there.
    [[nodiscard]] std::string_view cellAt(std::string_view text, std::size_t start) const;

private:
    std::array<bool, 256> isSeparator_ = {};
    Quotes quotes_;
    bool decimalCommas_;
};

[[nodiscard]] bool isBetweenDigits(std::string_view text, std::size_t at);

/// Takes the next line off `text`, whichever way it ends.
std::string_view takeLine(std::string_view& text);

/// Whether the undecoded bytes hold well over `count` rows of numbers. Quicker than reading them.
[[nodiscard]] bool hasFarMoreRowsThan(std::string_view bytes, std::size_t count);

struct CsvRow {
    std::vector<std::string_view> cells = {}; ///< Without their quotes, or the spaces round them.
    int line = 0;

    /// Empty past the row's end.
    [[nodiscard]] std::string_view cell(std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }
};

/// The rows of a table that has one separator throughout. A space as the separator means any run of them.
class CsvRows {
public:
    CsvRows(std::string_view text, char separator);

    /// Reads the next row that is not blank; false if there is none.
    [[nodiscard]] bool next(CsvRow& row);

private:
    std::string_view rest_;
    CellSplitter splitter_;
    int line_ = 1;
};

} // namespace camber::table
