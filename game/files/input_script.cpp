#include "game/files/input_script.hpp"

#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/typed_number.hpp"
#include "trackformat/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr std::array<std::string_view, 5> kColumnNames = {"time", "throttle", "brake", "steer", "handbrake"};
constexpr std::array<double, 5> kColumnLeast = {0.0, 0.0, 0.0, -1.0, 0.0};
constexpr std::array<double, 5> kColumnMost = {1e9, 1.0, 1.0, 1.0, 1.0};
constexpr std::string_view kHeaderCure = "begin the file with the line time,throttle,brake,steer,handbrake";

/// Takes the text up to the first of `stops` off the front of `rest`.
std::string_view takeUntil(std::string_view& rest, std::string_view stops) {
    const std::string_view taken = rest.substr(0, rest.find_first_of(stops));
    rest.remove_prefix(
        std::min(rest.substr(taken.size(), 2) == "\r\n" ? taken.size() + 2 : taken.size() + 1, rest.size()));
    return taken;
}

/// Empty cells at the end, which spreadsheets add, are left out.
std::vector<std::string_view> cellsOf(std::string_view line, char separator) {
    constexpr std::size_t kMostCells = 64;
    std::vector<std::string_view> cells;
    for (line = trimmed(line, " "); !line.empty() && cells.size() < kMostCells;) {
        // A cell in quotes may hold the separator, as a decimal comma.
        const std::size_t quoted = line.front() == '"' ? std::min(line.find('"', 1), line.size()) : 0;
        const std::size_t end = std::min(line.find(separator, quoted), line.size());
        cells.push_back(trimmed(line.substr(0, end), " \t\""));
        line = trimmed(line.substr(std::min(end + 1, line.size())), " ");
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

struct ScriptHeader {
    char separator = ',';
    std::vector<std::size_t> columns; ///< Into kColumnNames.
};

ScriptHeader headerFrom(std::string_view line, const Place& place) {
    const std::size_t mark = line.find_first_of(",;\t");
    ScriptHeader header = {mark == std::string_view::npos ? ' ' : line[mark], {}};
    for (const std::string_view cell : cellsOf(line, header.separator)) {
        const std::optional<std::size_t> column = indexOfWord(kColumnNames, cell);
        if (!column || std::count(header.columns.begin(), header.columns.end(), *column) > 0) {
            throw Error(
                fmt::format("the column {} is {}; {}", inQuotes(cell), column ? "there twice" : "unknown", kHeaderCure),
                place);
        }
        header.columns.push_back(*column);
    }
    if (std::count(header.columns.begin(), header.columns.end(), 0) == 0) {
        throw Error(fmt::format("there is no time column; {}", kHeaderCure), place);
    }
    return header;
}

ScriptRow rowFrom(std::string_view line, const ScriptHeader& header, const Place& place) {
    const std::vector<std::string_view> cells = cellsOf(line, header.separator);
    if (cells.size() != header.columns.size()) {
        throw Error(fmt::format("the row has {} values and the header {}; give one number for each column",
                                cells.size(), header.columns.size()),
                    place);
    }
    std::array<double, 5> values = {};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const std::size_t column = header.columns[i];
        const std::optional<double> value = parseTypedNumber(cells[i], {.comma = true});
        if (!value || !(*value >= kColumnLeast[column] && *value <= kColumnMost[column])) {
            throw Error(fmt::format("{} is {}; give a number from {} to {}", kColumnNames[column], inQuotes(cells[i]),
                                    kColumnLeast[column], kColumnMost[column]),
                        place);
        }
        values[column] = *value;
    }
    return {values[0], {values[1], values[2], values[3], values[4]}};
}

} // namespace

Controls InputScript::controlsAt(double time) const {
    // A row meant for a step may have its time rounded up, as 0.0667 for 1/15.
    constexpr double kRounding = 5e-4; // s
    const auto after = std::upper_bound(rows.begin(), rows.end(), time + kRounding,
                                        [](double now, const ScriptRow& row) { return now < row.time; });
    return after == rows.begin() ? Controls() : after[-1].controls;
}

InputScript parseInputScript(std::string_view bytes, const std::string& file) {
    const std::string text = decodeText(bytes);
    InputScript script;
    std::optional<ScriptHeader> header;
    Place place = {file};
    for (std::string_view rest = text; !rest.empty();) {
        ++place.line;
        std::string_view line = takeUntil(rest, "\r\n");
        line = takeUntil(line, "#");
        if (trimmed(line, " \t,;").empty()) {
            continue;
        }
        if (!header) {
            header = headerFrom(line, place);
            continue;
        }
        const ScriptRow row = rowFrom(line, *header, place);
        if (!script.rows.empty() && row.time < script.rows.back().time) {
            throw Error(fmt::format("the time goes back from {} to {}; put the rows in order", script.rows.back().time,
                                    row.time),
                        place);
        }
        script.rows.push_back(row);
    }
    if (!header) {
        throw Error(fmt::format("the script is empty; {}", kHeaderCure), {file});
    }
    return script;
}

InputScript readInputScript(const std::filesystem::path& path) {
    return parseInputScript(readFile(path), path.string());
}

} // namespace camber
