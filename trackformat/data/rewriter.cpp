// Saves an edited layout in the spelling of the file that it came from. Both are written in our own spelling; a line
// that is the same in the two is then taken from the file, at its place there.
#include "trackformat/data/line_labels.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace camber::data {
namespace {

struct LabelledLine {
    std::string text = {};
    LineLabel label = {};

    [[nodiscard]] bool isBlank() const { return trimmed(text).empty(); }
    [[nodiscard]] bool isRow() const { return label.kind >= LineKind::CornerRow; }

    /// Shared by the lines that stand for the same thing. A comment stands for its own words.
    [[nodiscard]] std::string identity() const {
        return fmt::format("{} {} {} {}", static_cast<int>(label.kind), label.road, label.row,
                           label.kind == LineKind::Other ? trimmed(text) : label.name);
    }
};

std::vector<LabelledLine> labelledLinesOf(std::string_view text) {
    std::vector<LabelledLine> lines;
    for (LineLabel& label : labelLines(text)) {
        lines.push_back({std::string(table::takeLine(text)), std::move(label)});
    }
    return lines;
}

/// Lines by a word for each, handed out once and in order.
class LinePool {
public:
    void add(const std::string& word, std::size_t line) { lines_[word].push_back(line); }

    [[nodiscard]] std::optional<std::size_t> take(const std::string& word, std::size_t earliest = 0) {
        std::deque<std::size_t>& lines = lines_[word];
        while (!lines.empty() && lines.front() < earliest) {
            lines.pop_front();
        }
        if (lines.empty()) {
            return std::nullopt;
        }
        const std::size_t line = lines.front();
        lines.pop_front();
        return line;
    }

private:
    std::map<std::string, std::deque<std::size_t>> lines_;
};

/// A line of the result.
struct PlacedLine {
    std::optional<double> place = {}; ///< The file's line that it is, or is between.
    std::string text = {};
    bool isNewRow = false;
};

/// For each of `after`, the line of `before` that has not changed. Rows must keep their order.
std::vector<std::optional<std::size_t>> unchangedLines(const std::vector<LabelledLine>& before,
                                                       const std::vector<LabelledLine>& after) {
    const auto wordOf = [](const LabelledLine& line) { return fmt::format("{} {}", line.label.road, line.text); };
    LinePool pool;
    for (std::size_t line = 0; line < before.size(); ++line) {
        pool.add(wordOf(before[line]), line);
    }
    std::vector<std::optional<std::size_t>> unchanged;
    std::size_t lastRow = 0;
    for (const LabelledLine& line : after) {
        unchanged.push_back(line.isBlank() ? std::nullopt : pool.take(wordOf(line), line.isRow() ? lastRow : 0));
        lastRow = line.isRow() ? unchanged.back().value_or(lastRow) : lastRow;
    }
    return unchanged;
}

/// A new line goes after the line before it, and a table's new first rows before its old one.
void placeNewLines(std::vector<PlacedLine>& lines, const std::vector<bool>& areRows) {
    constexpr double kBeside = 0.25;
    double previous = -1.0;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if (!lines[line].place) {
            std::size_t next = line;
            while (!areRows[line - std::min<std::size_t>(line, 1)] && next < lines.size() && areRows[next] &&
                   !lines[next].place) {
                ++next;
            }
            const bool leadsTable = next > line && next < lines.size() && areRows[next];
            lines[line].place = leadsTable ? *lines[next].place - kBeside : previous;
            previous = *lines[line].place;
        } else {
            previous = *lines[line].place + kBeside;
        }
    }
}

std::vector<PlacedLine> mergedLines(const std::vector<LabelledLine>& typed, const std::vector<LabelledLine>& before,
                                    const std::vector<LabelledLine>& after) {
    LinePool typedPool;
    for (std::size_t line = 0; line < typed.size(); ++line) {
        typedPool.add(typed[line].identity(), line);
    }
    const std::vector<std::optional<std::size_t>> unchanged = unchangedLines(before, after);
    const std::set<std::optional<std::size_t>> kept(unchanged.begin(), unchanged.end());
    std::vector<std::optional<std::size_t>> typedOf; // For each of `before`; none if the file does without it.
    LinePool freed;
    for (std::size_t line = 0; line < before.size(); ++line) {
        typedOf.push_back(before[line].isBlank() ? std::nullopt : typedPool.take(before[line].identity()));
        if (typedOf.back() && !kept.contains(line)) {
            freed.add(before[line].identity(), *typedOf.back());
        }
    }

    std::vector<PlacedLine> lines;
    std::vector<bool> areRows;
    const auto add = [&](std::optional<std::size_t> place, const LabelledLine& line, bool isNew) {
        lines.push_back({place, line.text, isNew && line.label.kind == LineKind::CornerRow});
        areRows.push_back(line.isRow());
    };
    std::size_t next = 0; // The line of `before` that an edited row would stand in for.
    for (std::size_t line = 0; line < after.size(); ++line) {
        const LabelledLine& wanted = after[line];
        if (wanted.isBlank()) {
            continue;
        }
        std::optional<std::size_t> place;
        if (unchanged[line]) {
            place = typedOf[*unchanged[line]];
            next = *unchanged[line] + 1;
            if (place) {
                add(place, typed[*place], false);
            }
        } else {
            if (!wanted.isRow()) {
                place = freed.take(wanted.identity());
            } else if (next < before.size() && before[next].label.kind == wanted.label.kind && !kept.contains(next)) {
                place = typedOf[next++];
            }
            if (!place && wanted.label.kind == LineKind::Heading) {
                add(std::nullopt, {}, true);
            }
            if (place || wanted.label.kind != LineKind::Count) {
                add(place, wanted, true);
            }
        }
    }
    placeNewLines(lines, areRows);

    const std::set<std::optional<std::size_t>> accountedFor(typedOf.begin(), typedOf.end());
    for (std::size_t line = 0; line < typed.size(); ++line) {
        if (!accountedFor.contains(line)) {
            lines.push_back({line, typed[line].text});
        }
    }
    std::ranges::stable_sort(lines, {}, &PlacedLine::place);
    return lines;
}

/// For a table of east and north alone. Our own row has the height third.
std::string withoutHeight(const std::string& row) {
    const auto nextCell = [&row](std::size_t from) { return row.find_first_not_of(' ', row.find(' ', from)); };
    const std::size_t height = nextCell(nextCell(0));
    const std::size_t rest = nextCell(height);
    return std::string(trimmed(row.substr(0, height) + (rest == std::string::npos ? "" : row.substr(rest))));
}

std::string textOf(const std::vector<PlacedLine>& lines, std::string_view typedBytes, bool isFlat) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    const char* const lineEnd = typedBytes.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
    std::string text(typedBytes.starts_with(kByteOrderMark) ? kByteOrderMark : "");
    for (const PlacedLine& line : lines) {
        text += (isFlat && line.isNewRow ? withoutHeight(line.text) : line.text) + lineEnd;
    }
    return text;
}

bool readsAs(const std::string& text, const Layout& layout) {
    try {
        return parseData(text).layout == layout;
    } catch (const Error&) {
        return false;
    }
}

} // namespace
} // namespace camber::data

namespace camber {

std::string formatDataLike(const Layout& layout, std::string_view typedBytes) {
    std::string own = formatData(layout);
    if (typedBytes.empty()) {
        return own;
    }
    std::vector<data::PlacedLine> lines;
    try {
        const Layout typed = parseData(typedBytes).layout;
        if (typed == layout) {
            return std::string(typedBytes);
        }
        lines = data::mergedLines(data::labelledLinesOf(decodeText(typedBytes)),
                                  data::labelledLinesOf(formatData(typed)), data::labelledLinesOf(own));
    } catch (const Error&) {
        return own;
    }
    // The file's habits may have no room for the edit, as when a table of two columns gains a height.
    for (const bool isFlat : {false, true}) {
        if (std::string text = data::textOf(lines, typedBytes, isFlat); data::readsAs(text, layout)) {
            return text;
        }
    }
    return own;
}

} // namespace camber
