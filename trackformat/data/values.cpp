#include "trackformat/data/values.hpp"

#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>

namespace camber::data {
namespace {

int readChoice(const Property& property, std::string_view text) {
    if (const std::optional<std::size_t> index = indexOfWord(property.choices, text)) {
        return static_cast<int>(*index);
    }
    throw Error(fmt::format("{} is no choice for {}; use one of {} (the nearest is '{}')", inQuotes(text),
                            property.name, fmt::join(property.choices, ", "), nearestWord(property.choices, text)));
}

bool readYesOrNo(std::string_view text) {
    constexpr std::array<std::string_view, 10> kAnswers = {"no", "yes", "false", "true", "n",
                                                           "y",  "off", "on",    "0",    "1"};
    if (const std::optional<std::size_t> index = indexOfWord(kAnswers, text)) {
        return *index % 2 == 1;
    }
    throw Error(fmt::format("{} is neither yes nor no; write one of those", inQuotes(text)));
}

} // namespace

double readNumber(std::string_view text, DecimalMarks marks) {
    const std::optional<double> value = parseTypedNumber(text, marks);
    if (!value && isAmbiguousNumber(text, marks)) {
        throw Error(fmt::format("the comma in {} is ambiguous: it may mark decimals or thousands; write a decimal "
                                "point, or leave it out",
                                inQuotes(text)));
    }
    if (!value) {
        throw Error(fmt::format("{} is not a number; write metres or degrees, such as 12 or -3.5", inQuotes(text)));
    }
    if (!std::isfinite(*value)) {
        throw Error(fmt::format("{} is not a finite number; write a value, or delete the line", inQuotes(text)));
    }
    return *value;
}

double requireInRange(const Property& property, double number) {
    const NumberRange& range = property.range;
    const bool isWhole = range.decimals == 0;
    if (number < range.min || number > range.max || (isWhole && number != std::floor(number))) {
        throw Error(fmt::format("{} {} is outside the limit; use a {}number from {} to {}", property.name, number,
                                isWhole ? "whole " : "", range.min, range.max));
    }
    return number;
}

PropertyValue parseValue(const Property& property, std::string_view text, DecimalMarks marks) {
    if (property.parse != nullptr) {
        return property.parse(text, marks);
    }
    switch (property.kind) {
    case PropertyKind::Flag:
        return readYesOrNo(text);
    case PropertyKind::Choice:
        return readChoice(property, text);
    case PropertyKind::Number:
        if (indexOfWord(property.choices, text)) {
            return readChoice(property, text);
        }
        return requireInRange(property, readNumber(text, marks));
    case PropertyKind::Text:
        break;
    }
    return std::string(text);
}

std::string formatValue(const Property& property, const PropertyValue& value) {
    if (const double* number = std::get_if<double>(&value)) {
        return fmt::to_string(*number);
    }
    if (const int* choice = std::get_if<int>(&value)) {
        return std::string(property.choices[*choice]);
    }
    if (const bool* flag = std::get_if<bool>(&value)) {
        return *flag ? "yes" : "no";
    }
    return isSet(value) ? std::get<std::string>(value) : std::string();
}

PropertyValue parseAnyNumber(std::string_view text, DecimalMarks marks) {
    return readNumber(text, marks);
}

PropertyValue parseRadius(std::string_view text, DecimalMarks marks) {
    const double radius = readNumber(text, marks);
    if (radius < 0.0) {
        throw Error(fmt::format("the radius {} is negative; write its size alone, or 0 for none", radius));
    }
    return radius;
}

PropertyValue parseUpAxis(std::string_view text, DecimalMarks /*marks*/) {
    const std::string axis = lowerCase(trimmed(text, "+ "));
    if (axis != "y" && axis != "z") {
        throw Error(fmt::format("{} cannot be up; write 'up: y', or 'up: z' for east, north, height", inQuotes(text)));
    }
    return static_cast<int>(axis == "y" ? UpAxis::Y : UpAxis::Z);
}

} // namespace camber::data
