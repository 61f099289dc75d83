#include "trackformat/imports/fixes.hpp"

#include "trackformat/imports/number_list.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace camber {
namespace {

constexpr double kSecondsInADay = 86'400.0;
/// A plain receiver's error in plan, as rms, at a horizontal dilution of precision of 1.
constexpr double kMetresPerHdop = 3.0;

/// Since 1970, if the text starts as 2026-03-28 does; else 0.
double daysInDate(std::string_view text) {
    NumberList list(text);
    const double year = list.number().value_or(0.0);
    // The hyphens are read as signs.
    const double month = -list.number().value_or(0.0);
    const double day = -list.number().value_or(0.0);
    if (year < 1970.0 || year > 9999.0 || month < 1.0 || month > 12.0 || day < 1.0 || day > 31.0) {
        return 0.0;
    }
    const std::chrono::sys_days date =
        std::chrono::year(static_cast<int>(year)) / static_cast<int>(month) / static_cast<int>(day);
    return static_cast<double>(date.time_since_epoch().count());
}

} // namespace

std::optional<double> parseClockTime(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || colon == 0) {
        return {};
    }
    NumberList list(text.substr(text.find_last_not_of("0123456789", colon - 1) + 1));
    double seconds = 0.0;
    for (int part = 0; part < 3; ++part) {
        const std::optional<double> value = list.number();
        if (!value || std::abs(*value) > kSecondsInADay) {
            return {};
        }
        seconds = 60.0 * seconds + *value;
        if (!list.rest().starts_with(':')) {
            break;
        }
        list.pass();
    }
    return seconds + kSecondsInADay * daysInDate(text);
}

std::optional<double> unpackClockTime(double hhmmss) {
    const double hours = std::floor(hhmmss / 10'000.0);
    const double minutes = std::fmod(std::floor(hhmmss / 100.0), 100.0);
    const double seconds = std::fmod(hhmmss, 100.0);
    if (!(hhmmss >= 0.0 && hours < 24.0 && minutes < 60.0 && seconds <= 60.0)) {
        return {};
    }
    return 3600.0 * hours + 60.0 * minutes + seconds;
}

double accuracyFrom(std::optional<double> metres, std::optional<double> hdop) {
    constexpr double kUselessMetres = 10'000.0;
    return std::clamp(metres > 0.0 ? *metres : kMetresPerHdop * hdop.value_or(0.0), 0.0, kUselessMetres);
}

std::optional<int> lapFrom(std::optional<double> number) {
    constexpr double kMaxLapNumber = 1e9;
    const bool isCount = number && std::abs(*number) < kMaxLapNumber && *number == std::floor(*number);
    return isCount ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

void settleTimes(std::vector<SourcePoint>& points) {
    bool areSound = std::ranges::all_of(points, [](const SourcePoint& point) { return point.time.has_value(); });
    double midnight = 0.0;
    for (std::size_t i = 1; areSound && i < points.size(); ++i) {
        const double before = *points[i - 1].time;
        midnight += *points[i].time + midnight < before - kSecondsInADay / 2.0 ? kSecondsInADay : 0.0;
        *points[i].time += midnight;
        areSound = *points[i].time >= before;
    }
    if (!areSound || (points.size() > 1 && points.front().time == points.back().time)) {
        for (SourcePoint& point : points) {
            point.time.reset();
        }
    }
}

void dropRepeatedFixes(std::vector<SourcePoint>& points) {
    const auto isRepeat = [](const SourcePoint& a, const SourcePoint& b) {
        return a.position.x == b.position.x && a.position.z == b.position.z;
    };
    points.erase(std::unique(points.begin(), points.end(), isRepeat), points.end());
}

Warning cutOffWarning(int line) {
    return makeWarning("cut-off", "the file is cut off, so only the points before the cut are used",
                       "if the logger has more, export or copy it again", {.line = line});
}

} // namespace camber
