#include "trackformat/data/cells.hpp"

#include "trackformat/error.hpp"
#include "trackformat/typed_number.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <array>

namespace camber::data {
namespace {

constexpr std::size_t kMostCells = 256;

struct Substitute {
    std::string_view fancy;
    std::string_view plain;
    bool groupsDigits = false;
};

constexpr std::array<Substitute, 11> kSubstitutes = {{
    {"\u2212", "-"},
    {"\u2013", "-"},
    {"\u2011", "-"},
    {"\u00A0", " ", true},
    {"\u202F", " ", true},
    {"\u2009", " ", true},
    {"\u3000", " "},
    {"\u201C", "\""},
    {"\u201D", "\""},
    {"\u200B", ""},
    {"\uFEFF", ""},
}};

constexpr bool isPadding(char c) {
    return c == ' ' || c == '(' || c == ')' || c == '[' || c == ']' || c == '{' || c == '}' || c == '|';
}

constexpr bool isDelimiter(char c) {
    return c == ',' || c == ';' || c == '\t';
}

bool isBetweenDigits(std::string_view text, std::size_t at) {
    return at > 0 && at + 1 < text.size() && isDigit(text[at - 1]) && isDigit(text[at + 1]);
}

std::size_t endOfCell(std::string_view row, std::size_t at, bool commasSeparate) {
    for (; at < row.size() && !isPadding(row[at]); ++at) {
        if (row[at] == '"') {
            at = std::min(row.find('"', at + 1), row.size() - 1);
        } else if (isDelimiter(row[at]) && (row[at] != ',' || commasSeparate || !isBetweenDigits(row, at))) {
            break;
        }
    }
    return at;
}

/// People align columns with extra tabs, so only a row that has none among its coordinates can mean empty cells by
/// them.
class EmptyCellCounter {
public:
    std::size_t countIn(std::string_view between, std::size_t cellsBefore) {
        const std::size_t tabs = std::ranges::count(between, '\t');
        const std::size_t others = std::ranges::count_if(between, isDelimiter) - tabs;
        aligned_ = aligned_ || (cellsBefore < 3 && tabs != 1);
        return std::max<std::size_t>(others > 0 || aligned_ ? others : tabs, 1) - 1;
    }

private:
    bool aligned_ = false;
};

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

std::string_view plainPunctuation(std::string_view text, std::string& storage) {
    if (std::ranges::none_of(text, [](unsigned char c) { return c > 0x7F; })) {
        return text;
    }
    // Only where something else parts the numbers can a space stand between thousands.
    const bool delimited = trimmed(text, " \t;").find_first_of(";\t") != std::string_view::npos;
    storage.clear();
    while (!text.empty()) {
        const auto found =
            std::ranges::find_if(kSubstitutes, [text](const Substitute& each) { return text.starts_with(each.fancy); });
        if (found == kSubstitutes.end()) {
            storage += text.front();
            text.remove_prefix(1);
            continue;
        }
        text.remove_prefix(found->fancy.size());
        const bool inNumber = !storage.empty() && isDigit(storage.back()) && !text.empty() && isDigit(text.front());
        storage += found->groupsDigits && delimited && inNumber ? "" : found->plain;
    }
    return storage;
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
        const std::size_t start = at;
        at = endOfCell(row, start, false);
        const std::string_view cell = row.substr(start, at - start);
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
    for (auto at = line.begin(); at != line.end() && cells.size() < kMostCells;) {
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
    EmptyCellCounter empties;
    const bool semicolons = row.find(';') != row.rfind(';');
    for (std::size_t at = 0; cells.size() < kMostCells;) {
        const std::size_t previousEnd = at;
        while (at < row.size() && (isPadding(row[at]) || isDelimiter(row[at]))) {
            ++at;
        }
        if (at == row.size()) {
            return;
        }
        const std::string_view between = row.substr(previousEnd, at - previousEnd);
        const std::size_t start = at;
        at = endOfCell(row, start, commasSeparate);
        std::string_view cell = row.substr(start, at - start);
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
            if (semicolons && between == " " && isBetweenDigits(row, previousEnd)) {
                throw Error("a cell holds two numbers; write thousands with no space, as in 1200");
            }
            cells.resize(cells.size() + std::min(empties.countIn(between, cells.size()), kMostCells));
        }
        if (!cell.empty() || !cells.empty()) {
            cells.push_back(cell);
        }
    }
    throw Error("the line holds too many values; put one corner on each line");
}

} // namespace camber::data
