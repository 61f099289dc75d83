#include "trackformat/imports/csv_values.hpp"

#include "trackformat/table/punctuation.hpp"
#include "trackformat/words.hpp"

#include <GeographicLib/DMS.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace camber {
namespace {

constexpr double kDegreesPerRadian = 180.0 / std::numbers::pi;
constexpr std::array<std::string_view, 8> kOtherUnits = {"km", "cm", "mm", "ft", "feet", "yd", "rad", "radians"};
constexpr std::array<double, kOtherUnits.size()> kOtherUnitSizes = {
    1000.0, 0.01, 0.001, 0.3048, 0.3048, 0.9144, kDegreesPerRadian, kDegreesPerRadian};
/// A longer cell is prose, and not worth trying in each form of number.
constexpr std::size_t kMaxNumberBytes = 64;

/// Takes out the spaces and apostrophes that some countries put between thousands.
void removeGroupMarks(std::string& text) {
    for (std::size_t at = 1; at + 3 < text.size(); ++at) {
        const bool isMark = (text[at] == ' ' || text[at] == '\'') && isDigit(text[at - 1]);
        if (isMark && std::min(text.find_first_not_of("0123456789", at + 1), text.size()) == at + 4 &&
            text.find_first_of(".,") > at) {
            text.erase(at, 1);
        }
    }
}

/// Degrees, minutes and seconds, or degrees with the letter of a hemisphere.
std::optional<double> parseAngle(std::string text) {
    const bool hasHemisphere = text.find_first_of("NSEW") == 0 || text.find_last_of("NSEW") + 1 == text.size();
    if (text.find("°") == std::string::npos && !(hasHemisphere && text.find_first_of(".,") != std::string::npos)) {
        return {};
    }
    // CSV writes a quote within a cell twice.
    for (std::size_t at = text.find("\"\""); at != std::string::npos; at = text.find("\"\"", at + 1)) {
        text.erase(at, 1);
    }
    std::ranges::replace(text, ',', '.');
    std::erase(text, ' ');
    try {
        GeographicLib::DMS::flag hemisphere = GeographicLib::DMS::NONE;
        return GeographicLib::DMS::Decode(text, hemisphere);
    } catch (const GeographicLib::GeographicErr&) {
        return {};
    }
}

std::optional<double> parseFormatted(std::string_view cell, DecimalMarks marks, double unit) {
    std::string storage;
    std::string text(table::plainPunctuation(cell, storage, table::TextKind::CsvNumber));
    removeGroupMarks(text);
    std::string_view number = trimmed(text);
    const bool isBracketed = number.starts_with('(') && number.ends_with(')');
    number = isBracketed ? trimmed(number, "( )") : number;
    const std::size_t end = number.find_last_of("0123456789.") + 1;
    if (const std::optional<double> ownUnit = sizeOfUnit(trimmed(number.substr(end)))) {
        unit = *ownUnit;
        number = number.substr(0, end);
    }
    if (const std::optional<double> value = parseTypedNumber(number, marks)) {
        return *value * (isBracketed ? -unit : unit);
    }
    return parseAngle(text);
}

} // namespace

std::optional<double> sizeOfUnit(std::string_view word) {
    if (const std::optional<std::size_t> index = indexOfWord(kOtherUnits, word)) {
        return kOtherUnitSizes[*index];
    }
    return isUnit(word) ? std::optional(1.0) : std::nullopt;
}

std::optional<double> parseCsvValue(std::string_view cell, DecimalMarks marks, double unit) {
    if (cell.size() > kMaxNumberBytes) {
        return {};
    }
    const bool isBare = !cell.empty() && isDigit(cell.back());
    const std::optional<double> typed = isBare ? parseTypedNumber(cell, marks) : std::nullopt;
    const std::optional<double> value = typed ? *typed * unit : parseFormatted(cell, marks, unit);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

bool isCsvNumber(std::string_view cell) {
    return parseCsvValue(cell, {.point = true}).has_value();
}

} // namespace camber
