#include "trackformat/table/cells.hpp"

#include "trackformat/words.hpp"

#include <algorithm>
#include <string>

namespace camber::table {
namespace {

constexpr std::size_t kMaxCsvColumns = 2'000;
/// Lines above a table may start with a number too.
constexpr std::size_t kMaxHeaderLines = 1000;

/// Two quotes in a row stand for one, and close nothing.
std::size_t closingQuote(std::string_view text, std::size_t open) {
    std::size_t close = text.find('"', open + 1);
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\"")) {
        close = text.find('"', close + 2);
    }
    return close;
}

} // namespace

std::string_view CellSplitter::cellAt(std::string_view text, std::size_t start) const {
    std::size_t at = start;
    for (; at < text.size(); ++at) {
        if (text[at] == '"' && (quotes_ == Quotes::Anywhere || (quotes_ == Quotes::RoundCells && at == start))) {
            const std::size_t close = closingQuote(text, at);
            at = close != std::string_view::npos ? close : (quotes_ == Quotes::Anywhere ? text.size() - 1 : at);
        } else if (isSeparator(text[at]) && !(decimalCommas_ && text[at] == ',' && isBetweenDigits(text, at))) {
            break;
        }
    }
    return text.substr(start, at - start);
}

bool isBetweenDigits(std::string_view text, std::size_t at) {
    return at > 0 && at + 1 < text.size() && isDigit(text[at - 1]) && isDigit(text[at + 1]);
}

std::string_view takeLine(std::string_view& text) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line(text.begin(), end);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    return line;
}

bool hasFarMoreRowsThan(std::string_view bytes, std::size_t count) {
    std::size_t rows = 0;
    bool lineJudged = false;
    for (const char c : bytes) {
        if (c == '\n' || c == '\r') {
            lineJudged = false;
        } else if (!lineJudged && (isDigit(c) || isLetter(c) || c == '#')) {
            lineJudged = true;
            if (isDigit(c) && ++rows > count + kMaxHeaderLines) {
                return true;
            }
        }
    }
    return false;
}

CsvRows::CsvRows(std::string_view text, char separator)
    : rest_(text), splitter_(std::string{separator, '\r', '\n'}, Quotes::RoundCells) {}

bool CsvRows::next(CsvRow& row) {
    const auto skipSpaces = [this] {
        while (rest_.starts_with(' ') || (rest_.starts_with('\t') && !splitter_.isSeparator('\t'))) {
            rest_.remove_prefix(1);
        }
    };
    while (!rest_.empty()) {
        row.cells.clear();
        row.line = line_++;
        skipSpaces();
        // The mark of a header is no column.
        rest_.remove_prefix(splitter_.isSeparator(' ') && rest_.starts_with("# ") ? 2 : 0);
        for (bool more = true; more;) {
            skipSpaces();
            const std::string_view cell = splitter_.cellAt(rest_, 0);
            line_ += cell.starts_with('"') ? static_cast<int>(std::ranges::count(cell, '\n')) : 0;
            if (row.cells.size() < kMaxCsvColumns) {
                row.cells.push_back(trimmed(cell, " \t\""));
            }
            rest_.remove_prefix(cell.size());
            more = !rest_.empty() && rest_.front() != '\r' && rest_.front() != '\n';
            rest_.remove_prefix(more ? 1 : 0);
        }
        takeLine(rest_);
        if (!std::ranges::all_of(row.cells, &std::string_view::empty)) {
            return true;
        }
    }
    return false;
}

} // namespace camber::table
