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

/// Takes a line off the front of `rest`, without its comment. A comment needs a space after its mark, so that a
/// spreadsheet's #DIV/0! is not one.
std::string_view takeLine(std::string_view& rest) {
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(std::min(line.size() + (rest.substr(line.size(), 2) == "\r\n" ? 2 : 1), rest.size()));
    return line.substr(0, line.find("# "));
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
    std::size_t width = 0;
    std::array<std::optional<std::size_t>, 5> cells = {}; ///< Where each of kColumnNames is.
};

/// None for a title, or anything else above the line that names `time`.
std::optional<ScriptHeader> headerFrom(std::string_view line, const Place& place) {
    const std::size_t mark = line.find_first_of(",;\t");
    ScriptHeader header = {mark == std::string_view::npos ? ' ' : line[mark]};
    std::string_view stranger;
    std::string_view repeat;
    for (const std::string_view cell : cellsOf(line, header.separator)) {
        if (const std::optional<std::size_t> column = indexOfWord(kColumnNames, cell)) {
            repeat = header.cells[*column] ? cell : repeat;
            header.cells[*column] = header.width;
        } else if (stranger.empty()) {
            stranger = cell;
        }
        ++header.width;
    }
    if (!header.cells[0]) {
        return std::nullopt;
    }
    if (!repeat.empty()) {
        throw Error(fmt::format("the column {} is there twice; remove one", inQuotes(repeat)), place);
    }
    // Beside all five, another column is remarks. In place of one, it is likely a slip.
    if (!stranger.empty() && std::count(header.cells.begin(), header.cells.end(), std::nullopt) > 0) {
        throw Error(fmt::format("the column {} is unknown; did you mean {}?", inQuotes(stranger),
                                nearestWord(kColumnNames, stranger)),
                    place);
    }
    return header;
}

ScriptRow rowFrom(std::string_view line, const ScriptHeader& header, const Place& place) {
    std::vector<std::string_view> cells = cellsOf(line, header.separator);
    if (cells.size() > header.width) {
        throw Error(fmt::format("the row has {} values and the header {}; give one number for each column",
                                cells.size(), header.width),
                    place);
    }
    cells.resize(header.width);
    std::array<double, 5> values = {};
    for (std::size_t column = 0; column < values.size(); ++column) {
        const std::string_view cell = header.cells[column] ? cells[*header.cells[column]] : "0";
        const std::optional<double> value = parseTypedNumber(cell, {.comma = true});
        if (!value || !(*value >= kColumnLeast[column] && *value <= kColumnMost[column])) {
            throw Error(fmt::format("{} is {}; give a number from {} to {}", kColumnNames[column],
                                    cell.empty() ? "empty" : inQuotes(cell), kColumnLeast[column], kColumnMost[column]),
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
        const std::string_view line = takeLine(rest);
        if (trimmed(line, " \t,;#").empty()) {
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
        throw Error("the script has no header; begin it with the line time,throttle,brake,steer,handbrake", {file});
    }
    return script;
}

InputScript readInputScript(const std::filesystem::path& path) {
    return parseInputScript(readFile(path), path.string());
}

} // namespace camber
