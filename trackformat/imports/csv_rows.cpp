#include "trackformat/imports/csv_rows.hpp"

#include "trackformat/imports/csv_values.hpp"
#include "trackformat/words.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr std::size_t kSampleRows = 300;
constexpr std::size_t kSampleBytes = std::size_t{4} << 20U;
constexpr std::size_t kMaxCsvColumns = 2'000;

} // namespace

bool CsvRows::next(CsvRow& row) {
    while (!rest_.empty()) {
        readRow(row);
        if (!std::ranges::all_of(row.cells, &std::string_view::empty)) {
            return true;
        }
    }
    return false;
}

void CsvRows::readRow(CsvRow& row) {
    row.cells.clear();
    row.line = line_++;
    skipSpaces();
    if (separator_ == ' ' && rest_.starts_with("# ")) {
        rest_.remove_prefix(2); // The mark of a header, which is no column.
    }
    for (bool more = true; more;) {
        const std::string_view cell = readCell();
        if (row.cells.size() < kMaxCsvColumns) {
            row.cells.push_back(cell);
        }
        more = !rest_.empty() && rest_.front() != '\r' && rest_.front() != '\n';
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, rest_.size()));
    }
}

std::string_view CsvRows::readCell() {
    skipSpaces();
    std::string_view quoted;
    if (rest_.starts_with('"')) {
        std::size_t close = rest_.find('"', 1);
        while (close != std::string_view::npos && rest_.substr(close).starts_with("\"\"")) {
            close = rest_.find('"', close + 2);
        }
        if (close != std::string_view::npos) {
            quoted = rest_.substr(0, close + 1);
            line_ += static_cast<int>(std::ranges::count(quoted, '\n'));
        }
    }
    const auto endsCell = [this](char letter) { return letter == separator_ || letter == '\n' || letter == '\r'; };
    const std::size_t size = std::find_if(rest_.begin() + quoted.size(), rest_.end(), endsCell) - rest_.begin();
    const std::string_view cell = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return trimmed(cell, " \t\"");
}

void CsvRows::skipSpaces() {
    while (rest_.starts_with(' ') || (separator_ != '\t' && rest_.starts_with('\t'))) {
        rest_.remove_prefix(1);
    }
}

std::vector<CsvRow> firstCsvRows(std::string_view text, char separator) {
    std::vector<CsvRow> sample;
    CsvRows rows(text.substr(0, kSampleBytes), separator);
    for (CsvRow row; sample.size() < kSampleRows && rows.next(row);) {
        sample.push_back(row);
    }
    return sample;
}

char findCsvSeparator(std::string_view text) {
    char best = ',';
    std::pair<int, int> bestScore = {0, 0}; // Rows with a point in them, then fewest cells that are not numbers.
    for (const char separator : {'\t', ';', '|', ',', ' '}) {
        std::pair<int, int> score = {0, 0};
        for (const CsvRow& row : firstCsvRows(text, separator)) {
            if (const std::ptrdiff_t numbers = std::ranges::count_if(row.cells, isCsvNumber); numbers >= 2) {
                ++score.first;
                score.second -= static_cast<int>(std::ssize(row.cells) - numbers);
            }
        }
        // Commas and spaces also stand inside cells, so they must do clearly better than a rarer separator.
        const bool rivalIsRare = best != ',' && bestScore.first > 0;
        if (rivalIsRare ? score.first > 2 * bestScore.first : score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return best;
}

} // namespace camber
