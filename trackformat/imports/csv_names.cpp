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

constexpr double kSecondsInAMillisecond = 0.001;

/// In the order of Channel; the surest first.
constexpr std::array<std::string_view, kChannelCount> kChannelNames = {
    " elapsedtime absolutetime secondselapsed time times timesec timeseconds timestamp timestamps utctime timeutc utc "
    "utcs datetime "
    "interval ",
    " lap lapnumber lapindex lapno lapnum lapcount currentlap ",
    " accuracy horizontalaccuracy accuracyhorizontal haccuracy hacc eph ",
    " hdop precision precisiondop dop ",
    " ns northsouth latdir lathemisphere latitudehemisphere ",
    " ew eastwest londir lonhemisphere longitudehemisphere ",
    " surface "};

struct ColumnName {
    std::string stem = {};
    std::optional<double> unit = {};
};

ColumnName parseColumnName(std::string_view cell) {
    ColumnName name;
    std::string storage;
    // RaceCapture follows a name and its unit with a range and a rate, all between bars.
    if (const std::size_t bar = cell.find('|'); bar != std::string_view::npos) {
        cell = cell.substr(0, cell.find('|', bar + 1));
    }
    for (const std::string& word : wordsOf(table::plainPunctuation(oneLine(cell), storage, table::TextKind::CsvName))) {
        if (const std::optional<double> unit = sizeOfUnit(word)) {
            name.unit = unit;
        } else if (word == "ms" || word == "millis") {
            name.unit = kSecondsInAMillisecond;
        } else if (kFillerWords.find(' ' + word + ' ') == std::string_view::npos) {
            name.stem += word;
        }
    }
    if ((name.stem.starts_with("lat") && name.stem.ends_with("ns")) ||
        (name.stem.starts_with("lon") && name.stem.ends_with("ew"))) { // "Latitude N/S"
        name.stem.resize(name.stem.size() - 2);
    }
    return name;
}

/// A lower rank is surer, and npos is no match.
template <typename Rank>
std::optional<CsvColumn> bestRanked(const std::vector<ColumnName>& names, Rank rankOf) {
    const std::vector<ColumnName>::const_iterator best = std::ranges::min_element(names, {}, rankOf);
    if (rankOf(*best) == std::string_view::npos) {
        return {};
    }
    return CsvColumn{static_cast<std::size_t>(best - names.begin()), best->unit.value_or(1.0)};
}

std::optional<CsvColumn> bestMatch(const std::vector<ColumnName>& names, Quantity quantity) {
    return bestRanked(names, [quantity](const ColumnName& name) { return rankInCsv(quantity, name.stem); });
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
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        columns.byChannel[channel] = bestRanked(
            names, [channel](const ColumnName& name) { return kChannelNames[channel].find(' ' + name.stem + ' '); });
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
        columns.isCentreLine = columns[Channel::Surface].has_value();
    }
    const bool hasPlan = columns[Quantity::East] && (columns[Quantity::North] || columns[Quantity::South]);
    return hasPlan ? std::optional(columns) : std::nullopt;
}

void readUnitsRow(const CsvRow& row, CsvColumns& columns) {
    const auto takeUnit = [&row](std::optional<CsvColumn>& column) {
        if (column) {
            const std::string_view unit = trimmed(row.cell(column->index), "#[]() ");
            column->unit = unit == "ms" ? kSecondsInAMillisecond : sizeOfUnit(unit).value_or(column->unit);
        }
    };
    std::ranges::for_each(columns.byQuantity, takeUnit);
    std::ranges::for_each(columns.byChannel, takeUnit);
}

} // namespace camber
