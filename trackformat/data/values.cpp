#include "trackformat/data/values.hpp"

#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace camber::data {
namespace {

std::size_t readChoice(std::string_view text, std::string_view key, std::span<const std::string_view> choices) {
    if (const std::optional<std::size_t> index = indexOfWord(choices, text)) {
        return *index;
    }
    throw Error(fmt::format("{} is no choice for {}; use one of {} (the nearest is '{}')", inQuotes(text), key,
                            fmt::join(choices, ", "), nearestWord(choices, text)));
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

double readRadius(std::string_view text, DecimalMarks marks) {
    const double radius = readNumber(text, marks);
    if (radius < 0.0) {
        throw Error(fmt::format("the radius {} is negative; write its size alone, or 0 for none", radius));
    }
    return radius;
}

bool readYesOrNo(std::string_view text) {
    constexpr std::array<std::string_view, 10> kAnswers = {"no", "yes", "false", "true", "n",
                                                           "y",  "off", "on",    "0",    "1"};
    if (const std::optional<std::size_t> index = indexOfWord(kAnswers, text)) {
        return *index % 2 == 1;
    }
    throw Error(fmt::format("{} is neither yes nor no; write one of those", inQuotes(text)));
}

Surface readSurface(std::string_view text) {
    return static_cast<Surface>(readChoice(text, "surface", kSurfaceNames));
}

Walls readWalls(std::string_view text) {
    return static_cast<Walls>(readChoice(text, "walls", kWallsNames));
}

} // namespace camber::data
