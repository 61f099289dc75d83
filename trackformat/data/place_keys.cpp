#include "trackformat/data/place_keys.hpp"

#include "trackformat/elevation/elevation_file.hpp"
#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <GeographicLib/DMS.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace camber::data {
namespace {

constexpr std::size_t kLongestLocationBytes = 100;
constexpr std::string_view kAngleSeparators = " \t,;";

struct TypedAngle {
    double degrees = 0.0;
    GeographicLib::DMS::flag axis = GeographicLib::DMS::NONE; ///< What its N, S, E or W shows.
};

std::optional<TypedAngle> readAngle(std::string_view text) {
    text = trimmed(text, kAngleSeparators);
    const bool hasOneMark = text.find('.') == std::string_view::npos || text.find(',') == std::string_view::npos;
    std::string compact;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != ' ' && text[at] != '\t') {
            compact += text[at] == ',' && hasOneMark ? '.' : text[at];
        } else if (const std::string_view rest = trimmed(text.substr(at));
                   !isLetter(compact.back()) && !isLetter(rest[0]) &&
                   (isDigit(compact.back()) || compact.back() == '.')) {
            return std::nullopt; // Two numbers, which must not run together.
        }
    }
    if (const std::optional<double> number = parseTypedNumber(compact, {.point = true}); number && hasOneMark) {
        return TypedAngle{*number};
    }
    // GeographicLib would read 43-7 as a sum.
    if (compact.find_first_of("+-", 1) != std::string::npos) {
        return std::nullopt;
    }
    try {
        TypedAngle angle;
        angle.degrees = GeographicLib::DMS::Decode(compact, angle.axis);
        return angle;
    } catch (const GeographicLib::GeographicErr&) {
        return std::nullopt;
    }
}

std::optional<Location> locationFrom(std::optional<TypedAngle> first, std::optional<TypedAngle> second) {
    if (!first || !second || (first->axis != GeographicLib::DMS::NONE && first->axis == second->axis)) {
        return std::nullopt;
    }
    if (first->axis == GeographicLib::DMS::LONGITUDE || second->axis == GeographicLib::DMS::LATITUDE) {
        std::swap(first, second);
    }
    const bool isOnEarth = std::abs(first->degrees) <= 90.0 && std::abs(second->degrees) <= 360.0;
    return isOnEarth ? std::optional(Location{first->degrees, second->degrees}) : std::nullopt;
}

/// A comma may part the two or mark decimals, so every way to cut the text in two is tried. All that work must agree.
Location readLocation(std::string_view typed) {
    const std::string_view text = trimmed(typed, "()[] \t");
    std::vector<Location> readings;
    for (std::size_t cut = text.find_first_of(kAngleSeparators);
         cut < text.size() && text.size() <= kLongestLocationBytes;
         cut = text.find_first_of(kAngleSeparators, cut + 1)) {
        if (const std::optional<Location> reading =
                locationFrom(readAngle(text.substr(0, cut)), readAngle(text.substr(cut)))) {
            readings.push_back(*reading);
        }
    }
    if (readings.empty() || std::ranges::count(readings, readings[0]) != std::ssize(readings)) {
        throw Error(fmt::format("{} is not a latitude from -90 to 90 and a longitude; write degrees north and east, as "
                                "in '43.7347 7.4206'",
                                inQuotes(typed)));
    }
    return readings[0];
}

std::string formatLocation(const Location& location) {
    return fmt::format("{} {}", location.latitude, location.longitude);
}

} // namespace

PropertyValue parseGround(std::string_view text, DecimalMarks /*marks*/) {
    if (const std::optional<std::size_t> word = indexOfWord(kGroundWords, trimmed(text))) {
        return std::string(kGroundWords[*word]);
    }
    static_cast<void>(parseElevationFile(text));
    return std::string(text);
}

PropertyValue parseLocation(std::string_view text, DecimalMarks /*marks*/) {
    return formatLocation(readLocation(text));
}

PropertyValue getLocation(const Layout& layout) {
    return layout.location ? PropertyValue(formatLocation(*layout.location)) : PropertyValue();
}

void setLocation(Layout& layout, const PropertyValue& value) {
    layout.location = isSet(value) ? std::optional(readLocation(std::get<std::string>(value))) : std::nullopt;
}

} // namespace camber::data
