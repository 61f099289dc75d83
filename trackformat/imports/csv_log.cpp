#include "trackformat/imports/csv_log.hpp"

#include "trackformat/imports/csv_values.hpp"
#include "trackformat/imports/fixes.hpp"
#include "trackformat/imports/number_list.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// The year 5138 in seconds since 1970. A larger time is in thousandths of a second, or finer.
constexpr double kMaxEpochSeconds = 1e11;
/// No logger for driving is slower, so such times are in some other unit.
constexpr double kMaxSecondsPerFix = 15.0;
/// Read as hhmmss, this is the first minute after midnight. Times that count from the start begin below it.
constexpr double kMinPackedTime = 100.0;

void turnTimesIntoSeconds(std::vector<SourcePoint>& points) {
    const auto isPacked = [](const SourcePoint& point) {
        return unpackClockTime(point.time.value_or(-1.0)).has_value();
    };
    const bool arePacked = points.front().time >= kMinPackedTime && std::ranges::all_of(points, isPacked);
    double unit = 1.0;
    while (unit * points.front().time.value_or(0.0) > kMaxEpochSeconds) {
        unit /= 1000.0;
    }
    for (SourcePoint& point : points) {
        if (point.time) {
            point.time = arePacked ? unpackClockTime(*point.time) : unit * *point.time;
        }
    }
    const double seconds = points.back().time.value_or(0.0) - points.front().time.value_or(0.0);
    if (seconds > kMaxSecondsPerFix * static_cast<double>(points.size())) {
        std::ranges::for_each(points, [](SourcePoint& point) { point.time.reset(); });
    }
}

/// AiM and MoTeC list the times at which the laps end, in one cell or in a cell each.
void numberLapsByBeacons(std::string_view list, std::vector<SourcePoint>& points) {
    std::string text(list);
    std::ranges::replace_if(
        text, [](char letter) { return letter == '"' || letter == ','; }, ' ');
    std::vector<double> beacons;
    for (NumberList numbers(text); const std::optional<double> time = numbers.number();) {
        beacons.push_back(*time);
    }
    if (beacons.empty() || !std::ranges::is_sorted(beacons)) {
        return;
    }
    for (SourcePoint& point : points) {
        if (point.time && !point.lap) {
            point.lap = static_cast<int>(std::ranges::upper_bound(beacons, *point.time) - beacons.begin());
        }
    }
}

/// TrackAddict writes "# End Point: 50.857952, -0.752617 @ 90.00 deg". Only a run from point to point has a start too.
void readTimingComment(std::string_view line, SourcePath& path) {
    NumberList numbers(line.substr(line.find(':') + 1));
    const std::optional<double> latitude = numbers.number();
    const std::optional<double> longitude = numbers.number();
    if (!latitude || !longitude || std::abs(*latitude) > 90.0) {
        return;
    }
    const TimingLine place = {{*longitude, 0.0, -*latitude}};
    if (line.starts_with("# Start Point") || (line.starts_with("# End Point") && !path.startLine)) {
        path.startLine = place;
    } else if (line.starts_with("# Split Point") && path.sectorLines.size() < kMaxSectorLines) {
        path.sectorLines.push_back(place);
    }
}

} // namespace

void readChannels(const CsvRow& row, const CsvColumns& columns, SourcePoint& point) {
    const auto valueOf = [&](Channel channel) {
        const std::optional<CsvColumn>& column = columns[channel];
        // No logger groups its thousands, so 1.250 and 1,250 are both a little over one.
        const std::string_view cell = column ? row.cell(column->index) : std::string_view();
        const bool hasComma = cell.find(',') != std::string_view::npos;
        return cell.empty() ? std::nullopt : parseCsvValue(cell, {.point = !hasComma, .comma = hasComma}, column->unit);
    };
    if (const std::optional<CsvColumn>& time = columns[Channel::Time]) {
        const std::optional<double> clock = parseClockTime(row.cell(time->index));
        point.time = clock ? clock : valueOf(Channel::Time);
    }
    point.accuracy = accuracyFrom(valueOf(Channel::Accuracy), valueOf(Channel::Hdop));
    point.lap = lapFrom(valueOf(Channel::Lap));
    if (const std::optional<CsvColumn>& surface = columns[Channel::Surface]) {
        const std::string_view name = row.cell(surface->index);
        point.span.gap = isSameWord(name, "gap");
        // The first is the default, which a corner need not name.
        if (const std::optional<std::size_t> index = indexOfWord(kSurfaceNames, name); index > 0U) {
            point.span.surface = kSurfaces[*index].surface;
        }
    }
}

void finishLog(std::string_view text, const CsvColumns& columns, SourcePath& path) {
    if (path.points.empty()) {
        return;
    }
    constexpr std::string_view kBeacons = "Beacon Markers";
    std::string_view beacons;
    for (int number = 1; number < columns.firstLine && !text.empty(); ++number) {
        const std::string_view line = trimmed(table::takeLine(text), "\" ");
        if (line.starts_with(kBeacons)) {
            beacons = line.substr(kBeacons.size());
        } else if (columns.inDegrees) {
            readTimingComment(line, path);
        }
    }
    numberLapsByBeacons(beacons, path.points);
    table::CsvRows rows(text, columns.separator);
    if (CsvRow first;
        columns[Channel::Time] && rows.next(first) && !parseClockTime(first.cell(columns[Channel::Time]->index))) {
        turnTimesIntoSeconds(path.points);
    }
    if (columns.inDegrees && columns[Channel::Time]) {
        dropRepeatedFixes(path.points);
    }
}

} // namespace camber
