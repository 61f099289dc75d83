#include "trackformat/imports/csv_names.hpp"

#include "trackformat/files.hpp"
#include "trackformat/imports/csv_values.hpp"
#include "trackformat/words.hpp"

#include <algorithm>

namespace camber {
namespace {

/// Each list has its names between spaces, the surest first.
constexpr std::string_view kLatitudeNames = " latitude lat breitengrad latitud latitudine ";
constexpr std::string_view kLongitudeNames = " longitude lon lng long längengrad longitud longitudine ";
constexpr std::array<std::string_view, kCsvRoleCount> kRoleNames = {
    " east easting eastings x rechtswert ost ",
    " north northing northings y hochwert nord ",
    " south z ",
    " height elevation altitude ele elev alt up h höhe hoehe altura ",
    " width w breite largeur ancho ",
    " wleft widthleft leftwidth wl left ",
    " wright widthright rightwidth wr right ",
    " bank banking phi camber superelevation cant ",
};

/// Words that say nothing of what a column holds.
constexpr std::string_view kFillerWords = " pos position coord coords coordinate gps gnss world local location point "
                                          "centre center ref track road tr total angle in utm wgs84 wgs 84 decimal dd "
                                          "msl asl enhanced above sea level of the ";

constexpr std::array<std::string_view, 5> kPunctuation = {"°", "\u00A0", "\uFF08", "\uFF09", kNotUtf8};

std::size_t rankIn(std::string_view list, const std::string& word) {
    return word.empty() ? std::string_view::npos : list.find(' ' + word + ' ');
}

struct ColumnName {
    std::string stem = {};
    std::optional<double> unit = {};
};

ColumnName parseColumnName(std::string_view cell) {
    ColumnName name;
    std::string text = oneLine(cell);
    for (const std::string_view mark : kPunctuation) {
        if (const std::size_t at = text.find(mark); at != std::string::npos) {
            std::fill_n(text.begin() + at, mark.size(), ' ');
        }
    }
    for (const std::string& word : wordsOf(text)) {
        if (const std::optional<double> unit = sizeOfUnit(word)) {
            name.unit = unit;
        } else if (rankIn(kFillerWords, word) == std::string_view::npos) {
            name.stem += word;
        }
    }
    return name;
}

std::optional<CsvColumn> bestMatch(const std::vector<ColumnName>& names, std::string_view list) {
    const auto best = std::ranges::min_element(names, {}, [&](const ColumnName& n) { return rankIn(list, n.stem); });
    if (rankIn(list, best->stem) == std::string_view::npos) {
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
    for (std::size_t role = 0; role < kCsvRoleCount; ++role) {
        columns.byRole[role] = bestMatch(names, kRoleNames[role]);
    }
    // Loggers that give latitude and longitude mean an accelerometer by x, y and z; surveys give both kinds.
    const std::optional<CsvColumn> latitude = bestMatch(names, kLatitudeNames);
    const std::optional<CsvColumn> longitude = bestMatch(names, kLongitudeNames);
    if (latitude && longitude) {
        if (!columns[CsvRole::Height] && !columns[CsvRole::East]) {
            columns[CsvRole::Height] = columns[CsvRole::South];
        }
        columns[CsvRole::East] = longitude;
        columns[CsvRole::North] = latitude;
        columns.inDegrees = true;
    }
    if (columns.inDegrees || (columns[CsvRole::North] && columns[CsvRole::Height])) {
        columns[CsvRole::South].reset();
    }
    // Our own tables, known by their curvature_per_m, have y up however steep the road is.
    if (!columns.inDegrees && columns[CsvRole::South] && columns[CsvRole::North] &&
        bestMatch(names, " curvatureper ")) {
        std::swap(columns[CsvRole::Height], columns[CsvRole::North]);
    }
    const bool hasPlan = columns[CsvRole::East] && (columns[CsvRole::North] || columns[CsvRole::South]);
    return hasPlan ? std::optional(columns) : std::nullopt;
}

void readUnitsRow(const CsvRow& row, CsvColumns& columns) {
    for (std::optional<CsvColumn>& column : columns.byRole) {
        if (column) {
            column->unit = sizeOfUnit(trimmed(row.cell(column->index), "#[]() ")).value_or(column->unit);
        }
    }
}

} // namespace camber
