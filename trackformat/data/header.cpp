#include "trackformat/data/header.hpp"

#include "trackformat/data/columns.hpp"
#include "trackformat/data/lines.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/error.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/properties.hpp"
#include "trackformat/table/punctuation.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber::data {
namespace {

constexpr std::string_view kSeparators = " \t,;";

std::string onOneLine(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    return text;
}

/// With no colon, "Hills Circuit" is a title.
bool isValueOf(const Property& property, std::string_view word) {
    try {
        return property.strict || isSet(parseValue(property, unquoted(word)));
    } catch (const Error&) {
        return false;
    }
}

} // namespace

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

std::string withQuotes(std::string_view text) {
    std::string result = "\"";
    for (const char c : onOneLine(std::string(text))) {
        result.append(c == '"' ? 2 : 1, c);
    }
    return result + '"';
}

std::string quotedIfNeeded(const std::string& text) {
    const std::string line = onOneLine(text);
    const bool safe = line.find_first_of("#\"") == std::string::npos && trimmed(line, kSeparators) == line;
    return safe ? line : withQuotes(line);
}

std::optional<KeyAndValue> splitHeader(std::string_view body, const Property* (*find)(std::string_view)) {
    const std::string line = unquoted(trimmed(body, kSeparators));
    const std::size_t mark = line.find_first_of(":=");
    const std::size_t end = std::min(mark == std::string::npos ? line.find_first_of(kSeparators) : mark, line.size());
    std::string storage;
    const std::string_view key =
        trimmed(table::plainPunctuation(std::string_view(line).substr(0, end), storage), " \t\"");
    std::string_view value = std::string_view(line).substr(std::min(end + 1, line.size()));
    value.remove_prefix(line.starts_with('"') && value.starts_with('"') ? 1 : 0);
    value = trimmed(value, kSeparators);

    if (const Property* known = find(key)) {
        const bool oneWord = !value.empty() && value.find_first_of(" \t;") == std::string_view::npos;
        if (mark != std::string::npos || (oneWord && isValueOf(*known, value) && !readColumnNames(line))) {
            return KeyAndValue{std::string(known->name), unquoted(value), known};
        }
    }
    if (mark == std::string::npos || key.empty() || !isLetter(key[0]) ||
        key.find_first_of("\t,;\"") != std::string_view::npos) {
        return std::nullopt;
    }
    return KeyAndValue{std::string(key), unquoted(value)};
}

PropertyValue parseKey(const Property& property, std::string_view value, DecimalMarks marks) {
    std::string storage;
    const bool isText = property.kind == PropertyKind::Text;
    return parseValue(property, isText ? value : trimmed(table::plainPunctuation(value, storage)), marks);
}

void setKey(Layout& layout, const Property& property, std::string_view value, DecimalMarks marks) {
    property.key.set(layout, parseKey(property, value, marks));
    requireWidthInLimits(layout.width);
}

std::string valueOfKey(const Layout& layout, const Property& property) {
    return quotedIfNeeded(formatValue(property, property.key.get(layout)));
}

std::string lineOfKey(std::string_view key, std::string_view value) {
    return fmt::format("{}:{}{}", key, value.empty() ? "" : " ", value);
}

std::string lineOfUnknownKey(std::string_view key, const std::string& value) {
    const bool oneWord =
        std::ranges::all_of(value, [](char c) { return isLetter(c) || isDigit(c) || c == '.' || c == '-'; });
    const std::string name = quotedIfNeeded(std::string(key));
    // "sector1: 100 200" would be read back as a corner.
    return isLikeCornerName(key) && !oneWord ? fmt::format("{} = {}", name, withQuotes(value))
                                             : lineOfKey(name, quotedIfNeeded(value));
}

} // namespace camber::data
