#include "trackformat/typed_number.hpp"

#include "trackformat/words.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <string>

namespace camber {
namespace {

constexpr std::array<std::string_view, 9> kUnits = {"m",   "metre",   "metres", "meter", "meters",
                                                    "deg", "degrees", "°",      "º"};

std::string_view withoutUnit(std::string_view text) {
    const std::size_t end = text.find_last_of("0123456789.") + 1;
    return end > 0 && isUnit(trimmed(text.substr(end))) ? text.substr(0, end) : text;
}

/// Whether the text is a whole number with `mark` between its thousands.
bool isGrouped(std::string_view text, char mark) {
    text.remove_prefix(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const std::size_t first = text.find(mark);
    if (first == 0 || first > 3 || text[0] == '0' || (text.size() - first) % 4 != 0) {
        return false;
    }
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (at % 4 == first % 4 ? text[at] != mark : !isDigit(text[at])) {
            return false;
        }
    }
    return true;
}

std::optional<double> parsePlain(std::string_view text) {
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    double value = 0.0;
    const std::from_chars_result result = std::from_chars(text.data(), text.data() + text.size(), value);
    if (result.ptr != text.data() + text.size() || result.ec == std::errc::invalid_argument) {
        return std::nullopt;
    }
    if (result.ec == std::errc::result_out_of_range) {
        const bool tiny = text.find("e-") != std::string_view::npos || text.find("E-") != std::string_view::npos;
        return tiny ? 0.0 : std::numeric_limits<double>::infinity();
    }
    return value;
}

std::optional<double> parseWithMark(std::string_view text, char decimalMark) {
    const char groupMark = decimalMark == '.' ? ',' : '.';
    const bool hasGroups = text.find(groupMark) != std::string_view::npos;
    if (hasGroups && !isGrouped(text.substr(0, text.find(decimalMark)), groupMark)) {
        return std::nullopt;
    }
    if (const std::size_t mark = text.find(decimalMark);
        mark != std::string_view::npos && text.find(groupMark, mark) != std::string_view::npos) {
        return std::nullopt;
    }
    std::string plain(text);
    std::erase(plain, groupMark);
    std::replace(plain.begin(), plain.end(), decimalMark, '.');
    return parsePlain(plain);
}

} // namespace

void DecimalMarks::notice(std::string_view number) {
    number = withoutUnit(number);
    const bool readsWithPoint = parseWithMark(number, '.').has_value();
    const bool readsWithComma = parseWithMark(number, ',').has_value();
    point = point || (readsWithPoint && !readsWithComma);
    comma = comma || (readsWithComma && !readsWithPoint);
}

std::optional<double> parseTypedNumber(std::string_view text, DecimalMarks marks) {
    const bool onlyCommas = marks.comma && !marks.point;
    if (const std::optional<double> plain = onlyCommas ? std::nullopt : parsePlain(text)) {
        return plain;
    }
    text = withoutUnit(text);
    const std::optional<double> withPoint = parseWithMark(text, '.');
    const std::optional<double> withComma = parseWithMark(text, ',');
    if (!withPoint || !withComma) {
        return withPoint ? withPoint : withComma;
    }
    if (marks.comma == marks.point && text.find(',') != std::string_view::npos) {
        return std::nullopt;
    }
    return onlyCommas ? withComma : withPoint;
}

bool isAmbiguousNumber(std::string_view text, DecimalMarks marks) {
    return !parseTypedNumber(text, marks) && parseTypedNumber(text, {.point = true});
}

bool isUnit(std::string_view word) {
    return indexOfWord(kUnits, word).has_value();
}

} // namespace camber
