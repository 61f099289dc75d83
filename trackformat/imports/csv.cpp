#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/imports/collect.hpp"
#include "trackformat/imports/csv_columns.hpp"
#include "trackformat/imports/csv_log.hpp"
#include "trackformat/imports/csv_values.hpp"
#include "trackformat/imports/fixes.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace camber {
namespace {

constexpr std::array<std::string_view, 7> kSummaryWords = {"total", "totals", "sum", "average", "mean", "min", "max"};
constexpr std::array<std::string_view, 8> kNoValueWords = {"", "-", "na", "n/a", "#n/a", "nan", "null", "none"};

/// Comments, repeated names, sums, footers and the rows that a logger writes without a fix.
bool holdsNoPoint(const CsvRow& row, const CsvColumns& columns) {
    const std::string_view first = row.cells.front();
    const std::string_view east = row.cell(columns[Quantity::East]->index);
    const std::string_view other =
        row.cell(columns[columns[Quantity::North] ? Quantity::North : Quantity::South]->index);
    const bool isSpreadsheetError = first.ends_with('!') || first.ends_with('?') || first == "#N/A";
    if ((first.starts_with('#') && !isSpreadsheetError && !isCsvNumber(first.substr(1))) ||
        indexOfWord(kSummaryWords, trimmed(first, ": "))) {
        return true;
    }
    const auto hasDigit = [](std::string_view cell) { return std::ranges::any_of(cell, isDigit); };
    const bool isProse = row.cells.size() == 1 && isLetter(first.front());
    return isProse || (!hasDigit(east) && !hasDigit(other) && !isSpreadsheetError);
}

/// kMissing if the table has no such column, or the row leaves out a value that it can do without.
double valueIn(const CsvRow& row, const CsvColumns& columns, Quantity quantity) {
    if (!columns[quantity]) {
        return kMissing;
    }
    const std::string_view cell = row.cell(columns[quantity]->index);
    if (const std::optional<double> value = parseCsvValue(cell, columns.marks, columns[quantity]->unit)) {
        return *value;
    }
    const bool isNeeded = quantity == Quantity::East || quantity == Quantity::North || quantity == Quantity::South;
    if (!isNeeded && indexOfWord(kNoValueWords, cell)) {
        return kMissing;
    }
    const std::string what = fmt::format("column {} ({})", columns[quantity]->index + 1, columns.nameOf(quantity));
    if (isAmbiguousNumber(cell, columns.marks)) {
        throw Error(fmt::format("{} in {} may have a decimal comma or a thousands separator; save the numbers "
                                "without thousands separators, or with decimal points",
                                inQuotes(cell), what),
                    {.line = row.line});
    }
    throw Error(fmt::format("{} is {}; give a number, or remove the row", what,
                            cell.empty() ? "empty" : inQuotes(cell) + ", not a number"),
                {.line = row.line});
}

double widthIn(const CsvRow& row, const CsvColumns& columns) {
    // Some surveys measure one side as negative.
    const double left = std::abs(valueIn(row, columns, Quantity::LeftWidth));
    const double right = std::abs(valueIn(row, columns, Quantity::RightWidth));
    const double halves = 2.0 * std::midpoint(std::isnan(left) ? right : left, std::isnan(right) ? left : right);
    const double width = columns[Quantity::Width] ? valueIn(row, columns, Quantity::Width) : halves;
    if (std::isnan(width) || width == 0.0) {
        return kMissing;
    }
    if (!isWidthInLimits(width)) {
        throw Error(fmt::format("a width of {:g} m is outside the limit of 1 to 1,000 m; correct it, or put the "
                                "column's unit in its name, as in width_cm",
                                width),
                    {.line = row.line});
    }
    return width;
}

/// Degrees, signed by the hemisphere's letter in a column of its own: the one named for it, or else the next.
double angleIn(const CsvRow& row, const CsvColumns& columns, Quantity quantity) {
    const bool isLatitude = quantity == Quantity::North;
    const std::optional<CsvColumn>& named = columns[isLatitude ? Channel::NorthOrSouth : Channel::EastOrWest];
    const std::string_view letter = row.cell(named ? named->index : columns[quantity]->index + 1);
    const bool isNegative =
        isSameWord(letter, isLatitude ? "S" : "W") || isSameWord(letter, isLatitude ? "south" : "west");
    const double angle = valueIn(row, columns, quantity);
    return isNegative ? -std::abs(angle) : angle;
}

SourcePoint pointIn(const CsvRow& row, const CsvColumns& columns) {
    const auto coordinateOf = [&](Quantity quantity) {
        return columns.inDegrees ? angleIn(row, columns, quantity) : valueIn(row, columns, quantity);
    };
    const double east = coordinateOf(Quantity::East);
    const double north =
        columns[Quantity::North] ? coordinateOf(Quantity::North) : -valueIn(row, columns, Quantity::South);
    const double height = valueIn(row, columns, Quantity::Height);
    SourcePoint point =
        columns.inDegrees ? pointInDegrees(north, east, height, row.line) : SourcePoint{{east, height, -north}};
    point.line = row.line;
    point.width = widthIn(row, columns);
    point.bank = valueIn(row, columns, Quantity::Bank);
    readChannels(row, columns, point);
    return point;
}

std::vector<SourcePoint> pointsIn(std::string_view text, const CsvColumns& columns) {
    std::vector<SourcePoint> points;
    reservePoints(points, countOccurrences(text, "\n") + 1);
    PointBudget budget;
    table::CsvRows rows(text, columns.separator);
    std::size_t fewestCells = SIZE_MAX;
    int shortLine = 0; // The latest row's, if it is shorter than all before it.
    for (CsvRow row; rows.next(row);) {
        if (row.line >= columns.firstLine && !holdsNoPoint(row, columns)) {
            budget.countPoints();
            shortLine = row.cells.size() < fewestCells && !points.empty() ? row.line : 0;
            fewestCells = std::min(fewestCells, row.cells.size());
            points.push_back(pointIn(row, columns));
        }
    }
    if (shortLine > 0 && !text.ends_with('\n') && !text.ends_with('\r')) {
        throw Error("the file is cut off in its last row; export or copy it again", {.line = shortLine});
    }
    return points;
}

/// A logger that loses power stops in the middle of a row. Returns the text without that row.
std::string_view withoutCutRow(std::string_view text, char separator, std::vector<Warning>& warnings) {
    const std::string_view whole = text.substr(0, text.find_last_of("\r\n") + 1);
    const std::string_view last = text.substr(whole.size());
    std::string_view before = trimmed(whole, "\r\n");
    before.remove_prefix(before.find_last_of("\r\n") + 1);
    if (last.empty() || isLetter(last.front()) || last.starts_with('#') ||
        std::ranges::count(last, separator) >= std::ranges::count(before, separator)) {
        return text;
    }
    warnings.push_back(cutOffWarning(1 + static_cast<int>(std::ranges::count(whole, '\n'))));
    return whole;
}

} // namespace

SourceFile parseCsv(std::string_view bytes) {
    requireRowCountInLimits(bytes);
    std::string text = decodeText(bytes);
    std::erase(text, '\0'); // Some loggers pad their cells, or their last block, with zeros.
    if (const std::string_view start = trimmed(text, kWhitespace); start.starts_with('<') || start.starts_with('{')) {
        throw Error("the file holds XML or JSON, not a table; give it the extension of its format");
    }
    const CsvColumns columns = findCsvColumns(text);
    SourceFile file;
    const bool isLog = columns.inDegrees && columns[Channel::Time] && columns.separator != ' ';
    const std::string_view rows =
        isLog ? withoutCutRow(text, columns.separator, file.warnings) : std::string_view(text);
    SourcePath& path = file.paths.emplace_back(SourcePath{.points = pointsIn(rows, columns)});
    finishLog(text, columns, path);
    if (columns.isCentreLine && !path.points.empty()) {
        file.isExact = true;
        path.closed = path.points.front().position == path.points.back().position;
    }
    file.notes.push_back(columns.description);
    finishPaths(file, "give a point a row");
    if (columns.inDegrees) {
        projectToMetres(file.paths);
    }
    return file;
}

} // namespace camber
