#include "game/files/input_script.hpp"

#include "trackformat/error.hpp"
#include "trackformat/files.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/typed_number.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr std::array<std::string_view, 5> kColumnNames = {"time", "throttle", "brake", "steer", "handbrake"};
constexpr std::array<double, 5> kColumnLeast = {0.0, 0.0, 0.0, -1.0, 0.0};
constexpr std::array<double, 5> kColumnMost = {1e9, 1.0, 1.0, 1.0, 1.0};

struct ScriptHeader {
    std::size_t width = 0;
    std::array<std::optional<std::size_t>, 5> cells = {}; ///< Where each of kColumnNames is.
};

bool isScriptComment(const table::CsvRow& row) {
    // The space tells it from a spreadsheet's #DIV/0!.
    return row.cell(0) == "#" || row.cell(0).starts_with("# ");
}

/// Reads on past any title to the row that names `time`. False if there is none.
bool findScriptHeader(table::CsvRows& rows, table::CsvRow& row) {
    const auto isTime = [](std::string_view cell) { return indexOfWord(kColumnNames, cell) == 0U; };
    while (rows.next(row)) {
        if (std::any_of(row.cells.begin(), row.cells.end(), isTime)) {
            return true;
        }
    }
    return false;
}

ScriptHeader headerFrom(const table::CsvRow& row, const Place& place) {
    ScriptHeader header = {row.cells.size()};
    std::string_view stranger;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::optional<std::size_t> column = indexOfWord(kColumnNames, row.cells[i]);
        if (column && header.cells[*column]) {
            throw Error(fmt::format("the column {} is there twice; remove one", inQuotes(row.cells[i])), place);
        }
        if (column) {
            header.cells[*column] = i;
        } else if (stranger.empty()) {
            stranger = row.cells[i];
        }
    }
    // Beside all five, another column is remarks. In place of one, it is likely a slip.
    if (!stranger.empty() && std::count(header.cells.begin(), header.cells.end(), std::nullopt) > 0) {
        throw Error(fmt::format("the column {} is unknown; did you mean {}?", inQuotes(stranger),
                                nearestWord(kColumnNames, stranger)),
                    place);
    }
    return header;
}

ScriptRow rowFrom(const table::CsvRow& row, const ScriptHeader& header, const Place& place) {
    for (std::size_t extra = header.width; extra < row.cells.size(); ++extra) {
        if (!row.cells[extra].empty()) {
            throw Error(fmt::format("the row has {} values and the header {}; give one number for each column",
                                    row.cells.size(), header.width),
                        place);
        }
    }
    std::array<double, 5> values = {};
    for (std::size_t column = 0; column < values.size(); ++column) {
        const std::string_view cell = header.cells[column] ? row.cell(*header.cells[column]) : "0";
        // A script has no thousands, so whichever mark a number has is its decimal mark.
        const bool comma = cell.find(',') != std::string_view::npos;
        const std::optional<double> value = parseTypedNumber(cell, {.point = !comma, .comma = comma});
        if (!value || !(*value >= kColumnLeast[column] && *value <= kColumnMost[column])) {
            throw Error(fmt::format("{} is {}; give a number from {} to {}", kColumnNames[column],
                                    cell.empty() ? "empty" : inQuotes(cell), kColumnLeast[column], kColumnMost[column]),
                        place);
        }
        values[column] = *value;
    }
    return {values[0], {values[1], values[2], values[3], values[4]}};
}

InputScript scriptFrom(const table::CsvRow& headerRow, table::CsvRows& rows, const std::string& file) {
    const ScriptHeader header = headerFrom(headerRow, {file, headerRow.line});
    InputScript script;
    for (table::CsvRow row; rows.next(row);) {
        if (isScriptComment(row)) {
            continue;
        }
        const ScriptRow next = rowFrom(row, header, {file, row.line});
        if (!script.rows.empty() && next.time < script.rows.back().time) {
            throw Error(fmt::format("the time goes back from {} to {}; put the rows in order", script.rows.back().time,
                                    next.time),
                        {file, row.line});
        }
        script.rows.push_back(next);
    }
    return script;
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
    for (const char separator : {',', ';', '\t', ' '}) {
        table::CsvRows rows(text, separator);
        if (table::CsvRow header; findScriptHeader(rows, header)) {
            return scriptFrom(header, rows, file);
        }
    }
    throw Error("the script has no header; begin it with the line time,throttle,brake,steer,handbrake", {file});
}

InputScript readInputScript(const std::filesystem::path& path) {
    return parseInputScript(readFile(path), path.string());
}

} // namespace camber
