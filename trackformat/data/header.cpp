#include "trackformat/data/header.hpp"

#include "trackformat/data/cells.hpp"
#include "trackformat/data/columns.hpp"
#include "trackformat/data/lines.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/error.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber::data {
namespace {

constexpr std::string_view kSeparators = " \t,;";

/// Removes a pair of quotes round the whole text, inside which "" stands for one.
std::string unquoted(std::string_view text) {
    if (text.size() < 2 || text.front() != '"' || text.back() != '"') {
        return std::string(text);
    }
    std::string inside;
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (text[at] == '"' && text[++at] != '"') {
            return std::string(text);
        }
        inside += text[at];
    }
    return inside;
}

std::string onOneLine(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    return text;
}

std::string withQuotes(std::string_view text) {
    std::string result = "\"";
    for (const char c : text) {
        result.append(c == '"' ? 2 : 1, c);
    }
    return result + '"';
}

std::string quotedIfNeeded(const std::string& text) {
    const std::string line = onOneLine(text);
    const bool safe = line.find_first_of("#\"") == std::string::npos && trimmed(line, kSeparators) == line;
    return safe ? line : withQuotes(line);
}

int readLevel(std::string_view text, DecimalMarks marks) {
    const double level = readNumber(text, marks);
    if (level != std::floor(level) || level < 0.0 || level > kMaxLevel) {
        throw Error(fmt::format("level {} is outside the limit; use a whole number from 0 to {}", level, kMaxLevel));
    }
    return static_cast<int>(level);
}

UpAxis readUp(std::string_view text) {
    const std::string axis = lowerCase(trimmed(text, "+ "));
    if (axis != "y" && axis != "z") {
        throw Error(fmt::format("{} cannot be up; write 'up: y', or 'up: z' for east, north, height", inQuotes(text)));
    }
    return axis == "y" ? UpAxis::Y : UpAxis::Z;
}

} // namespace

std::optional<KeyAndValue> splitHeader(std::string_view body) {
    const std::string line = unquoted(trimmed(body, kSeparators));
    const std::size_t mark = line.find_first_of(":=");
    const std::size_t end = std::min(mark == std::string::npos ? line.find_first_of(kSeparators) : mark, line.size());
    std::string storage;
    const std::string_view key = trimmed(plainPunctuation(std::string_view(line).substr(0, end), storage), " \t\"");
    std::string_view value = std::string_view(line).substr(std::min(end + 1, line.size()));
    value.remove_prefix(line.starts_with('"') && value.starts_with('"') ? 1 : 0);
    value = trimmed(value, kSeparators);

    if (const std::optional<std::size_t> index = indexOfWord(kKeyNames, key)) {
        const bool oneWord = !value.empty() && value.find_first_of(" \t;") == std::string_view::npos;
        if (mark != std::string::npos || (oneWord && !readColumnNames(line))) {
            return KeyAndValue{std::string(kKeyNames[*index]), unquoted(value), static_cast<Key>(*index)};
        }
    }
    if (mark == std::string::npos || key.empty() || !isLetter(key[0]) ||
        key.find_first_of("\t,;\"") != std::string_view::npos) {
        return std::nullopt;
    }
    return KeyAndValue{std::string(key), unquoted(value), std::nullopt};
}

void setKey(Layout& layout, Key key, std::string_view value, DecimalMarks marks) {
    std::string storage;
    const std::string_view plain = trimmed(plainPunctuation(value, storage));
    switch (key) {
    case Key::Name:
        layout.name = value;
        break;
    case Key::Width:
        layout.width = readNumber(plain, marks);
        requireWidthInLimits(layout.width);
        break;
    case Key::Closed:
        layout.closed = readYesOrNo(plain);
        break;
    case Key::Up:
        layout.up = readUp(plain);
        break;
    case Key::Level:
        layout.level = readLevel(plain, marks);
        break;
    case Key::Picture:
        layout.picture = value;
        break;
    case Key::Radius:
        layout.radius = readRadius(plain, marks);
        break;
    case Key::Surface:
        layout.surface = readSurface(plain);
        break;
    case Key::Walls:
        layout.walls = readWalls(plain);
        break;
    }
}

std::string valueOfKey(const Layout& layout, Key key) {
    switch (key) {
    case Key::Name:
        return quotedIfNeeded(layout.name);
    case Key::Width:
        return fmt::to_string(layout.width);
    case Key::Closed:
        return layout.closed ? "yes" : "no";
    case Key::Up:
        return layout.up == UpAxis::Y ? "y" : "z";
    case Key::Level:
        return layout.level ? fmt::to_string(*layout.level) : "";
    case Key::Picture:
        return quotedIfNeeded(layout.picture);
    case Key::Radius:
        return fmt::to_string(layout.radius);
    case Key::Surface:
        return std::string(nameOf(layout.surface));
    case Key::Walls:
        return std::string(nameOf(layout.walls));
    }
    return {};
}

std::string lineOfKey(std::string_view key, std::string_view value) {
    return fmt::format("{}:{}{}", key, value.empty() ? "" : " ", value);
}

std::string lineOfUnknownKey(std::string_view key, const std::string& value) {
    const bool oneWord =
        std::ranges::all_of(value, [](char c) { return isLetter(c) || isDigit(c) || c == '.' || c == '-'; });
    const std::string name = quotedIfNeeded(std::string(key));
    // "sector1: 100 200" would be read back as a corner.
    return isLikeCornerName(key) && !oneWord ? fmt::format("{} = {}", name, withQuotes(onOneLine(value)))
                                             : lineOfKey(name, quotedIfNeeded(value));
}

} // namespace camber::data
