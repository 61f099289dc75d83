#include "trackformat/imports/csv_columns.hpp"

#include "trackformat/error.hpp"
#include "trackformat/imports/csv_names.hpp"
#include "trackformat/imports/csv_values.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// No real road is narrower or wider on one side of its centre line.
constexpr double kMinHalfWidthMetres = kMinWidthMetres / 2.0;
constexpr double kMaxHalfWidthMetres = 40.0;

/// Commas and spaces also stand inside cells, so they must give this many times the rows that a rarer separator does.
constexpr int kLeadOverRareSeparator = 2;

/// A table's form is learnt from its top alone, so that a long log is read only once.
constexpr std::size_t kSampleRows = 300;
constexpr std::size_t kSampleBytes = std::size_t{4} << 20U;
constexpr int kMaxMeasuredLines = 200'000;

constexpr std::string_view kHowToName = "; if that is wrong, name the columns east, north and height, or lat and lon";

struct ValueRange {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;

    [[nodiscard]] double size() const { return high - low; }
    [[nodiscard]] double magnitude() const { return std::max(-low, high); }
    [[nodiscard]] bool within(double min, double max) const { return low >= min && high <= max; }
};

/// The rows at the top of a table, which are enough to learn its form from.
std::vector<CsvRow> firstCsvRows(std::string_view text, char separator) {
    std::vector<CsvRow> sample;
    table::CsvRows rows(text.substr(0, kSampleBytes), separator);
    for (CsvRow row; sample.size() < kSampleRows && rows.next(row);) {
        sample.push_back(row);
    }
    return sample;
}

/// Cutting "60.5, 7.25" at its space leaves the real separator on the end of a cell.
bool isNumberAlone(std::string_view cell) {
    return !cell.ends_with(',') && isCsvNumber(cell);
}

/// The separator that turns the most rows into numbers.
char findCsvSeparator(std::string_view text) {
    char best = ',';
    std::pair<int, int> bestScore = {0, 0}; // Rows with a point in them, then fewest cells that are not numbers.
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        std::pair<int, int> score = {0, 0};
        for (const CsvRow& row : firstCsvRows(text, separator)) {
            if (const std::ptrdiff_t numbers = std::ranges::count_if(row.cells, isNumberAlone); numbers >= 2) {
                ++score.first;
                score.second -= static_cast<int>(std::ssize(row.cells) - numbers);
            }
        }
        const bool rivalIsRare = best != ',' && bestScore.first > 0;
        if (rivalIsRare ? score.first > kLeadOverRareSeparator * bestScore.first : score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

/// Units, sources, or the channels' numbers that AiM's Race Studio 2 writes.
bool isUnderNames(const CsvRow& row) {
    bool countsChannels = row.cells.size() > 3 && row.cells.front().empty();
    for (std::size_t i = 1; countsChannels && i < row.cells.size(); ++i) {
        countsChannels = row.cells[i] == std::to_string(i);
    }
    return countsChannels || std::ranges::none_of(row.cells, isCsvNumber);
}

class ColumnFinder {
public:
    explicit ColumnFinder(std::string_view text)
        : text_(text), separator_(findCsvSeparator(text)), sample_(firstCsvRows(text, separator_)) {}

    CsvColumns find() {
        if (!findByName()) {
            findByOrder();
        }
        describe();
        columns_.separator = separator_;
        return columns_;
    }

private:
    using RowIterator = std::vector<CsvRow>::iterator;

    bool findByName() {
        for (RowIterator row = sample_.begin(); row != sample_.end(); ++row) {
            const std::optional<CsvColumns> named = columnsNamedIn(*row);
            if (!named) {
                continue;
            }
            columns_ = *named;
            for (++row; row != sample_.end() && isUnderNames(*row); ++row) {
                readUnitsRow(*row, columns_);
            }
            startAt(row);
            std::vector<std::size_t> used;
            for (const std::optional<CsvColumn>& column : columns_.byQuantity) {
                if (column) {
                    used.push_back(column->index);
                }
            }
            findDecimalMark(used);
            if (!columns_.inDegrees && columns_[Quantity::North]) {
                measure(used);
                settleAxes(false);
            }
            return true;
        }
        return false;
    }

    void findByOrder() {
        // The table proper is the longest run of rows with the same columns of numbers.
        RowIterator first = sample_.end();
        std::ptrdiff_t longest = 0;
        for (RowIterator run = sample_.begin(), end = run; run != sample_.end(); run = end) {
            const std::vector<std::size_t> numbers = numberColumnsOf(*run);
            end = std::find_if(run, sample_.end(), [&](const CsvRow& row) { return numberColumnsOf(row) != numbers; });
            if (numbers.size() >= 2 && end - run > longest) {
                first = run;
                longest = end - run;
            }
        }
        std::vector<std::size_t> numbers =
            first == sample_.end() ? std::vector<std::size_t>() : numberColumnsOf(*first);
        const RowIterator start = std::ranges::find_if(sample_, [&](const CsvRow& row) {
            // A first point with one bad cell is still a point, and must be refused rather than taken for a title.
            const auto isNumber = [&row](std::size_t column) { return isCsvNumber(row.cell(column)); };
            return !numbers.empty() && !row.cells.front().ends_with(':') &&
                   std::ranges::count_if(numbers, isNumber) >= std::max<std::ptrdiff_t>(2, std::ssize(numbers) - 1);
        });
        if (start != sample_.end()) {
            std::for_each(sample_.begin(), start, [&](const CsvRow& row) { refuseIfHeader(row, *first, numbers); });
        }
        startAt(start);
        findDecimalMark(numbers);
        if (numbers.size() > 2 && countsRows(numbers.front())) {
            numbers.erase(numbers.begin());
        }
        numbers.resize(std::min(numbers.size(), kPointQuantityCount));
        measure(numbers);
        const std::vector<Quantity> quantities = quantitiesInOrder(numbers);
        for (std::size_t i = 0; i < std::min(quantities.size(), numbers.size()); ++i) {
            columns_[quantities[i]] = CsvColumn{numbers[i]};
        }
        settleAxes(true);
    }

    /// Columns that have names may hold anything, so their order tells nothing. A title or a comment names none.
    static void refuseIfHeader(const CsvRow& row, const CsvRow& point, const std::vector<std::size_t>& numbers) {
        const auto isName = [&row](std::size_t column) {
            const std::string_view cell = trimmed(row.cell(column), "[]() ");
            return !cell.empty() && !isCsvNumber(cell) && !sizeOfUnit(cell);
        };
        if (row.cells.size() == point.cells.size() && !row.cells.front().starts_with('#') &&
            !row.cells.front().ends_with(':') && std::ranges::all_of(numbers, isName)) {
            throw Error(fmt::format("the header, with {} and {}, does not say which columns hold the place; name them "
                                    "east and north, or lat and lon",
                                    inQuotes(row.cell(numbers[0])), inQuotes(row.cell(numbers[1]))),
                        {.line = row.line});
        }
    }

    [[nodiscard]] std::vector<Quantity> quantitiesInOrder(const std::vector<std::size_t>& numbers) const {
        using enum Quantity;
        const auto fits = [&](std::size_t at, double min, double max) {
            return at < numbers.size() && ranges_[numbers[at]].within(min, max);
        };
        // The last two columns, if both could be half a width and neither reaches twice the other.
        const auto areHalves = [&](std::size_t at) {
            return numbers.size() == at + 2 && fits(at, kMinHalfWidthMetres, kMaxHalfWidthMetres) &&
                   fits(at + 1, kMinHalfWidthMetres, kMaxHalfWidthMetres) &&
                   std::abs(std::log2(ranges_[numbers[at]].high / ranges_[numbers[at + 1]].high)) < 1.0;
        };
        if (areHalves(2)) {
            return {East, North, RightWidth, LeftWidth};
        }
        if (areHalves(3)) {
            return {East, North, South, RightWidth, LeftWidth};
        }
        if (numbers.size() <= 5 && fits(3, kMinWidthMetres, 2.0 * kMaxHalfWidthMetres)) {
            return {East, North, South, Width, Bank};
        }
        return {East, North, South};
    }

    /// Columns called x, y and z, or nothing, may be degrees, and may have y up.
    void settleAxes(bool byOrder) {
        using enum Quantity;
        const ValueRange east = ranges_[columns_[East]->index];
        const ValueRange north = ranges_[columns_[North]->index];
        // In metres this would be a track under a metre long, and well away from zero.
        const double size = std::max(east.size(), north.size());
        const double magnitude = std::max(east.magnitude(), north.magnitude());
        columns_.inDegrees =
            size > 0.0 && size < 1.0 && magnitude > 1.0 && magnitude <= 180.0 && columns_[East]->unit == 1.0;
        if (columns_.inDegrees && (byOrder ? east.magnitude() <= 90.0 : north.magnitude() > 90.0)) {
            std::swap(columns_[East], columns_[North]);
        }
        const bool yIsUp =
            !columns_.inDegrees && columns_[South] && north.size() < ranges_[columns_[South]->index].size();
        if (columns_[South]) {
            std::swap(columns_[Height], columns_[yIsUp ? North : South]);
        }
        isGuess_ = byOrder || yIsUp || columns_.inDegrees;
    }

    void describe() {
        std::string list;
        for (std::size_t quantity = 0; quantity < kPointQuantityCount; ++quantity) {
            if (columns_.byQuantity[quantity]) {
                list += fmt::format("{}{} as {}", list.empty() ? "" : ", ", columns_.byQuantity[quantity]->index + 1,
                                    columns_.nameOf(static_cast<Quantity>(quantity)));
            }
        }
        columns_.description = fmt::format("read column {}{}", list, isGuess_ ? kHowToName : "");
    }

    void startAt(RowIterator row) {
        if (row == sample_.end()) {
            throw Error("the file has no rows of numbers; give a point a row, as east and north in metres or as "
                        "latitude and longitude, or check the file's extension");
        }
        columns_.firstLine = row->line;
        sample_.erase(sample_.begin(), row);
    }

    void findDecimalMark(const std::vector<std::size_t>& used) {
        std::size_t withComma = 0;
        for (const CsvRow& row : sample_) {
            for (const std::size_t column : used) {
                columns_.marks.notice(row.cell(column));
            }
            withComma += row.cell(used[0]).find(',') != std::string_view::npos ? 1 : 0;
        }
        // Numbers such as 1,200 show nothing, but spreadsheets turn to semicolons because the comma is taken.
        if (!columns_.marks.point && (withComma == sample_.size() || (withComma > 0 && separator_ == ';'))) {
            columns_.marks.comma = true;
        }
    }

    static std::vector<std::size_t> numberColumnsOf(const CsvRow& row) {
        std::vector<std::size_t> numbers;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (isCsvNumber(row.cells[column])) {
                numbers.push_back(column);
            }
        }
        return numbers;
    }

    [[nodiscard]] bool countsRows(std::size_t column) const {
        double expected = parseCsvValue(sample_.front().cell(column), columns_.marks).value_or(-1.0);
        return (expected == 0.0 || expected == 1.0) && std::ranges::all_of(sample_, [&](const CsvRow& row) {
                   const std::optional<double> value = parseCsvValue(row.cell(column), columns_.marks);
                   return !value || *value == expected++;
               });
    }

    /// Looks well past the sample, which may be one straight.
    void measure(const std::vector<std::size_t>& used) {
        ranges_.resize(std::ranges::max(used) + 1);
        table::CsvRows rows(text_, separator_);
        for (CsvRow row; rows.next(row) && row.line < kMaxMeasuredLines;) {
            for (const std::size_t column : used) {
                const std::optional<double> value = parseCsvValue(row.cell(column), columns_.marks);
                if (value && row.line >= columns_.firstLine) {
                    ranges_[column] = {std::min(ranges_[column].low, *value), std::max(ranges_[column].high, *value)};
                }
            }
        }
    }

    std::string_view text_;
    char separator_;
    std::vector<CsvRow> sample_;
    CsvColumns columns_;
    bool isGuess_ = false;           ///< The names did not settle everything.
    std::vector<ValueRange> ranges_; ///< By column.
};

} // namespace

CsvColumns findCsvColumns(std::string_view text) {
    return ColumnFinder(text).find();
}

} // namespace camber
