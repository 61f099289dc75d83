#include "trackformat/imports/csv_names.hpp"

#include "trackformat/imports/csv_values.hpp"
#include "trackformat/table/punctuation.hpp"
#include "trackformat/words.hpp"

#include <algorithm>

namespace camber {
namespace {

/// Words that say nothing of what a column holds.
constexpr std::string_view kFillerWords = " pos position coord coords coordinate gps gnss world local location point "
                                          "centre center ref track road tr total angle in utm wgs84 wgs 84 decimal dd "
                                          "msl asl enhanced above sea level of the ";

struct ColumnName {
    std::string stem = {};
    std::optional<double> unit = {};
};

ColumnName parseColumnName(std::string_view cell) {
    ColumnName name;
    std::string storage;
    for (const std::string& word : wordsOf(table::plainPunctuation(oneLine(cell), storage, table::TextKind::CsvName))) {
        if (const std::optional<double> unit = sizeOfUnit(word)) {
            name.unit = unit;
        } else if (kFillerWords.find(' ' + word + ' ') == std::string_view::npos) {
            name.stem += word;
        }
    }
    return name;
}

std::optional<CsvColumn> bestMatch(const std::vector<ColumnName>& names, Quantity quantity) {
    const auto best =
        std::ranges::min_element(names, {}, [&](const ColumnName& n) { return rankInCsv(quantity, n.stem); });
    if (rankInCsv(quantity, best->stem) == std::string_view::npos) {
        return {};
    }
    return CsvColumn{static_cast<std::size_t>(best - names.begin()), best->unit.value_or(1.0)};
}

} // namespace

std::optional<CsvColumns> columnsNamedIn(const CsvRow& header) {
    std::vector<ColumnName> names;
    for (const std::string_view cell : header.cells) {
        names.push_back(parseColumnName(cell));
    }
    CsvColumns columns;
    for (std::size_t quantity = 0; quantity < kPointQuantityCount; ++quantity) {
        columns.byQuantity[quantity] = bestMatch(names, static_cast<Quantity>(quantity));
    }
    // Loggers that give latitude and longitude mean an accelerometer by x, y and z; surveys give both kinds.
    const std::optional<CsvColumn> latitude = bestMatch(names, Quantity::Latitude);
    const std::optional<CsvColumn> longitude = bestMatch(names, Quantity::Longitude);
    if (latitude && longitude) {
        if (!columns[Quantity::Height] && !columns[Quantity::East]) {
            columns[Quantity::Height] = columns[Quantity::South];
        }
        columns[Quantity::East] = longitude;
        columns[Quantity::North] = latitude;
        columns.inDegrees = true;
    }
    if (columns.inDegrees || (columns[Quantity::North] && columns[Quantity::Height])) {
        columns[Quantity::South].reset();
    }
    // Our own tables, known by their curvature_per_m, have y up however steep the road is.
    if (!columns.inDegrees && columns[Quantity::South] && columns[Quantity::North] &&
        std::ranges::count(names, "curvatureper", &ColumnName::stem) > 0) {
        std::swap(columns[Quantity::Height], columns[Quantity::North]);
    }
    const bool hasPlan = columns[Quantity::East] && (columns[Quantity::North] || columns[Quantity::South]);
    return hasPlan ? std::optional(columns) : std::nullopt;
}

void readUnitsRow(const CsvRow& row, CsvColumns& columns) {
    for (std::optional<CsvColumn>& column : columns.byQuantity) {
        if (column) {
            column->unit = sizeOfUnit(trimmed(row.cell(column->index), "#[]() ")).value_or(column->unit);
        }
    }
}

} // namespace camber
