#include "trackformat/data/lines.hpp"

#include "trackformat/data/typed_row.hpp"
#include "trackformat/error.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/table/punctuation.hpp"
#include "trackformat/words.hpp"

#include <algorithm>

namespace camber::data {
namespace {

bool startsLikeNumber(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of("+-.");
    return first != std::string_view::npos && isDigit(cell[first]);
}

void noticeRow(std::string_view row, CommaHabits& habits, std::vector<std::string_view>& cells) {
    const Commas commas = commasOf(row);
    splitCells(row, commas == Commas::Separate, cells);
    if (isProse(cells)) {
        return;
    }
    habits.separate = habits.separate || commas == Commas::Separate;
    // Spreadsheets part cells by semicolons only where the comma is the decimal mark.
    habits.marks.comma = habits.marks.comma || (commas == Commas::InNumber && row.find(';') != std::string_view::npos &&
                                                row.find('.') == std::string_view::npos);
    for (const std::string_view cell : cells) {
        if (cell.find(',') != std::string_view::npos ||
            (!habits.marks.point && cell.find('.') != std::string_view::npos)) {
            habits.marks.notice(cell);
        }
    }
}

} // namespace

std::string withoutPageMarks(std::string_view line) {
    std::string visible(trimmed(line, "\x1A\f"));
    std::ranges::replace_if(
        visible, [](char c) { return c == '\x1A' || c == '\f'; }, ' ');
    return visible;
}

LabelledRow splitLabel(std::string_view body) {
    const std::size_t start = std::min(body.find_first_not_of(" \t"), body.size());
    const std::size_t afterDigits = std::find_if_not(body.begin() + start, body.end(), isDigit) - body.begin();
    std::size_t end = body.find(':');
    if (afterDigits > start && afterDigits < body.size() && body[afterDigits] == ')') {
        end = afterDigits;
    }
    if (end == std::string_view::npos) {
        return {{}, body};
    }
    const std::string_view label = trimmed(body.substr(0, end), " \t\"");
    const bool isNumber = std::ranges::all_of(label, isDigit);
    if (label.empty() || !(isNumber || isLetter(label[0])) || label.find_first_of("\t,;=") != std::string_view::npos) {
        return {{}, body};
    }
    const bool quoted = body[start] == '"' && body.substr(end + 1).starts_with('"');
    return {label, body.substr(end + (quoted ? 2 : 1))};
}

bool isLikeCornerName(std::string_view label) {
    return label.size() == 1 || std::ranges::any_of(label, isDigit) || lowerCase(label).starts_with("start");
}

bool isProse(std::span<const std::string_view> cells) {
    std::size_t numbers = 0;
    std::size_t words = 0;
    for (const std::string_view cell : cells) {
        const bool number = startsLikeNumber(cell) || parseTypedNumber(cell);
        if (number && ++numbers == 2 && words == 0) {
            return false;
        }
        words += number || cell.empty() ? 0 : 1;
    }
    return words > 0 && words >= numbers;
}

CommaHabits commaHabitsOf(std::string_view text) {
    CommaHabits habits;
    std::vector<std::string_view> cells;
    std::string storage;
    for (bool any = text.find(',') != std::string_view::npos; any && !text.empty();) {
        const std::string_view whole = table::takeLine(text);
        if (splitPlainRow(whole, habits.separate, cells) &&
            (habits.marks.point || whole.find('.') == std::string_view::npos)) {
            continue; // It has nothing to teach.
        }
        const LabelledRow line = splitLabel(table::plainPunctuation(splitComment(whole).body, storage));
        if (!line.label.empty() && isLetter(line.label[0]) && !isDigit(line.label.back())) {
            continue; // A header line.
        }
        try {
            noticeRow(line.row, habits, cells);
        } catch (const Error&) {
            continue; // The reader will meet this line again, and knows its number.
        }
    }
    return habits;
}

} // namespace camber::data
