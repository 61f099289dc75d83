#include "trackformat/data/corner_table.hpp"

#include "trackformat/data/corner_row.hpp"
#include "trackformat/data/slips.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber::data {

bool CornerTable::readPlainRow(std::string_view text) {
    if (corners_.empty() || !margin_ || margin_->empty != 0 ||
        !splitPlainRow(text, reading_.habits.separate, reading_.cells)) {
        return false;
    }
    readCorner({}, {});
    return true;
}

void CornerTable::readLine(std::string_view body, const CommentedLine& line) {
    const LabelledRow labelled = splitLabel(body);
    reading_.split(labelled.row);
    if (corners_.empty() && labelled.label.empty() && readPreamble(body, line)) {
        reading_.keepComment(line.comment);
        return;
    }
    alignCells(body);
    readCorner(labelled.label, line.comment);
}

bool CornerTable::readPreamble(std::string_view body, const CommentedLine& line) {
    const std::vector<std::string_view>& cells = reading_.cells;
    const std::optional<double> count = cells.size() == 1 ? parseTypedNumber(cells[0], {.point = true}) : std::nullopt;
    if (count && !count_ && *count >= 0.0 && *count == std::floor(*count)) {
        requireCornerCountInLimits(static_cast<std::size_t>(std::min(*count, 1e15)));
        count_ = Count{static_cast<std::size_t>(*count), reading_.line};
        reading_.comments = reading_.takeComments();
        return true;
    }
    if (!isProse(cells)) {
        return false;
    }
    if (const std::optional<Columns> columns = readColumnNames(body)) {
        columns_ = *columns;
        margin_ = Margin{emptyCellsAtStart(body), columns_.namedCount};
    } else {
        // The space keeps a title such as "#N/A" from being read back as a spreadsheet's error.
        const std::string_view title = trimmed(line.body, " \t,;\"");
        reading_.keepComment(fmt::format("{}{}", title.starts_with("# ") ? "" : "# ", title));
    }
    return true;
}

/// A table may stand away from a sheet's left edge. But if one row starts later than the rest, it lacks a cell.
void CornerTable::alignCells(std::string_view body) {
    std::vector<std::string_view>& cells = reading_.cells;
    const Margin own = {emptyCellsAtStart(body), cells.size()};
    const Margin table = margin_.value_or(own);
    margin_ = table;
    // Tabs may be mere indentation, unless the rows end in the same column.
    const bool tabsOnly = body.find_first_of(",;") == std::string_view::npos;
    if (own.empty == table.empty || (tabsOnly && own.empty + own.filled != table.empty + table.filled)) {
        return;
    }
    if (columns_.namedCount == 0) {
        throw Error("the first cell of this row or of the first row is empty; write 0 if that is meant");
    }
    if (own.empty < table.empty) {
        throw Error("the first column has no name; if it counts 1, 2, 3, delete it or name it 'no'");
    }
    cells.insert(cells.begin(), std::min(own.empty - table.empty, columns_.namedCount), {});
}

void CornerTable::readCorner(std::string_view label, std::string_view comment) {
    CornerRow row = readCornerRow(reading_.cells, columns_, reading_.habits.marks);
    if (!corners_.empty() && row.flat != flat_) {
        throw Error(fmt::format("rows of two numbers (east, north) are mixed with longer ones (x, height, z), as "
                                "on line {}; give every row three, or check that the file is not cut short",
                                corners_[0].line));
    }
    flat_ = row.flat;
    firstColumnUnnamed_ = firstColumnUnnamed_ && label.empty() && !row.flat && row.numbers > columns_.namedCount;
    for (const std::string_view word : row.unknownWords) {
        reading_.warnOfUnknown("attribute", word,
                               indexOfWord(kSurfaceNames, word) ? "surface=" + lowerCase(word)
                                                                : std::string(nearestWord(attributeNames(), word)));
    }
    for (const std::string& reason : row.ignoredValues) {
        reading_.warnOfIgnoredValue(reason);
    }
    reading_.keepLabel(label);
    row.corner.commentsAbove = reading_.takeComments();
    appendComment(row.corner.comment, comment);
    row.corner.line = reading_.line;
    corners_.push_back(std::move(row.corner));
}

std::vector<Corner> CornerTable::finish(UpAxis up) {
    if (count_ && count_->corners != corners_.size()) {
        throw Error(fmt::format("the count says {} corners but {} follow; check that the file is not cut short, "
                                "then correct or delete the count",
                                count_->corners, corners_.size()),
                    {reading_.file, count_->line});
    }
    if (firstColumnUnnamed_ && firstColumnCounts(corners_)) {
        throw Error("the first column counts 1, 2, 3 like row numbers; delete it, write each as '1:', or name the "
                    "columns in a row above, such as 'no x y z'",
                    {reading_.file, corners_[0].line});
    }
    const bool secondIsNorth = showsUp() || up == UpAxis::Z;
    for (Corner& corner : corners_) {
        if (corner.width && !isWidthInLimits(*corner.width)) {
            requireWidthInLimits(*corner.width, {reading_.file, corner.line});
        }
        if (secondIsNorth) {
            corner.position = upright(corner.position);
        }
    }
    return std::move(corners_);
}

} // namespace camber::data
