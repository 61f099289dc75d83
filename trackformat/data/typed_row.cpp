#include "trackformat/data/typed_row.hpp"

#include "trackformat/error.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/typed_number.hpp"
#include "trackformat/words.hpp"

#include <algorithm>

namespace camber::data {
namespace {

constexpr std::size_t kMaxCells = 256;

constexpr std::string_view kPunctuation = " ()[]{}|,;\t";
constexpr table::CellSplitter kAtEveryComma(kPunctuation, table::Quotes::Anywhere);
constexpr table::CellSplitter kSparingDecimalCommas(kPunctuation, table::Quotes::Anywhere, true);

constexpr bool isDelimiter(char c) {
    return c == ',' || c == ';' || c == '\t';
}

bool isPadding(char c) {
    return kAtEveryComma.isSeparator(c) && !isDelimiter(c);
}

} // namespace

CommentedLine splitComment(std::string_view line) {
    std::size_t hash = line.find('#');
    for (std::size_t open = line.find('"'); open < hash && hash != std::string_view::npos;) {
        const std::size_t close = line.find('"', open + 1);
        if (close == std::string_view::npos) {
            break;
        }
        if (line[open + 1] == '#' && (open == 0 || isDelimiter(line[open - 1]))) {
            // A spreadsheet quotes a comment that holds a comma.
            return {line.substr(0, open), trimmed(line.substr(open + 1, line.rfind('"') - open - 1))};
        }
        hash = close > hash ? line.find('#', close) : hash;
        open = line.find('"', close + 1);
    }
    return hash == std::string_view::npos ? CommentedLine{line, {}}
                                          : CommentedLine{line.substr(0, hash), trimmed(line.substr(hash))};
}

Commas commasOf(std::string_view row) {
    if (row.find(',') == std::string_view::npos) {
        return Commas::Absent;
    }
    std::size_t numbers = 0;
    bool tight = false;
    bool separate = false;
    DecimalMarks marks;
    for (std::size_t at = 0; at < row.size(); ++at) {
        const std::string_view cell = kSparingDecimalCommas.cellAt(row, at);
        at += cell.size();
        if (cell.empty() || isLetter(cell[0]) || cell[0] == '"') {
            continue;
        }
        ++numbers;
        const bool hasComma = cell.find(',') != std::string_view::npos;
        const bool bareCommaFollows =
            at + 1 < row.size() && row[at] == ',' && !isPadding(row[at + 1]) && row[at + 1] != '\t';
        tight = tight || hasComma;
        separate = separate || bareCommaFollows || (hasComma && !parseTypedNumber(cell, {.point = true}));
        if (!separate) {
            marks.notice(cell);
        }
    }
    if (!tight) {
        return Commas::Absent;
    }
    const bool unevenSpacing = marks.point && marks.comma && row.find(", ") != std::string_view::npos; // 1,2, 3.5
    if (separate || unevenSpacing || numbers < 2) {
        return Commas::Separate;
    }
    return trimmed(row, " \t;").find_first_of(";\t") == std::string_view::npos ? Commas::Either : Commas::InNumber;
}

bool splitPlainRow(std::string_view line, bool commasSeparate, std::vector<std::string_view>& cells) {
    const auto isInNumber = [](char c) { return isDigit(c) || c == '.' || c == '-'; };
    cells.clear();
    char separator = 0;
    for (auto at = line.begin(); at != line.end() && cells.size() < kMaxCells;) {
        const auto end = std::find_if_not(at, line.end(), isInNumber);
        if (end == at || !isDigit(end[-1])) {
            return false;
        }
        cells.emplace_back(at, end);
        if (end == line.end()) {
            return true;
        }
        separator = separator == 0 ? *end : separator;
        if (*end != separator || !(separator == ' ' || separator == '\t' || (separator == ',' && commasSeparate))) {
            return false;
        }
        at = separator == ' ' ? std::find_if(end, line.end(), [](char c) { return c != ' '; }) : end + 1;
    }
    return false;
}

std::size_t emptyCellsAtStart(std::string_view row) {
    const std::size_t first = std::min(row.find_first_not_of(" \t,;"), row.size());
    const bool inList = first < row.size() && isPadding(row[first]); // , [1, 2, 3]
    const bool tabsPart = row.find('\t', first) != std::string_view::npos;
    return inList ? 0 : std::ranges::count_if(row.substr(0, first), [tabsPart](char c) {
        return c == '\t' ? tabsPart : c != ' ';
    });
}

void splitCells(std::string_view row, bool commasSeparate, std::vector<std::string_view>& cells) {
    cells.clear();
    bool alignedByTabs = false;
    const bool semicolons = row.find(';') != row.rfind(';');
    for (std::size_t at = 0; cells.size() < kMaxCells;) {
        const std::size_t previousEnd = at;
        while (at < row.size() && kAtEveryComma.isSeparator(row[at])) {
            ++at;
        }
        if (at == row.size()) {
            return;
        }
        const std::string_view between = row.substr(previousEnd, at - previousEnd);
        std::string_view cell = (commasSeparate ? kAtEveryComma : kSparingDecimalCommas).cellAt(row, at);
        at += cell.size();
        if (cell.size() > 1 && cell.front() == '"' && cell.back() == '"') {
            cell = trimmed(cell.substr(1, cell.size() - 2));
        }
        if (between.ends_with('(') && row.substr(at).starts_with(')') && parseTypedNumber(cell)) {
            throw Error("a number alone in brackets may be negative or not; write it plainly, with its sign");
        }
        if (!cells.empty()) {
            if (!cell.empty() && !isDigit(cell[0]) && isUnit(cell)) {
                continue;
            }
            if (semicolons && between == " " && table::isBetweenDigits(row, previousEnd)) {
                throw Error("a cell holds two numbers; write thousands with no space, as in 1200");
            }
            // People align columns with extra tabs. Those mean empty cells only in a row with none among its
            // coordinates.
            const std::size_t tabs = std::ranges::count(between, '\t');
            const std::size_t others = std::ranges::count_if(between, isDelimiter) - tabs;
            alignedByTabs = alignedByTabs || (cells.size() < 3 && tabs != 1);
            const std::size_t delimiters = others > 0 || alignedByTabs ? others : tabs;
            cells.resize(cells.size() + std::clamp<std::size_t>(delimiters, 1, kMaxCells) - 1);
        }
        if (!cell.empty() || !cells.empty()) {
            cells.push_back(cell);
        }
    }
    throw Error("the line holds too many values; put one corner on each line");
}

} // namespace camber::data
