#include "trackformat/data/attributes.hpp"

#include "trackformat/typed_number.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber::data {

std::string_view takeCell(Cells& cells) {
    const std::string_view cell = cells.empty() ? std::string_view() : cells[0];
    cells = cells.subspan(cells.empty() ? 0 : 1);
    return cell;
}

TypedAttribute takeAttribute(Cells& cells) {
    const std::string_view cell = takeCell(cells);
    const std::string_view key = cell.substr(0, cell.find_first_of("=:"));
    std::string_view rest = cell.substr(key.size());
    rest = rest.empty() && !cells.empty() && cells[0].starts_with('=') ? takeCell(cells) : rest;
    return {key, rest.size() == 1 ? takeCell(cells) : rest.substr(rest.empty() ? 0 : 1), !rest.empty()};
}

void keepAsComment(std::string_view text, std::string& comment) {
    comment += fmt::format("{} {}", comment.empty() ? "#" : "", text);
    comment = std::string(trimmed(comment)); // As it will be read back.
}

void keepAttribute(const TypedAttribute& attribute, std::string& unknownAttributes, std::string& comment) {
    const std::string text =
        attribute.hasMark ? fmt::format("{}={}", attribute.key, attribute.value) : std::string(attribute.key);
    if (std::ranges::count(text, '"') % 2 == 1 || text.ends_with('=') || isUnit(text) ||
        text.find_first_of(" \t,;#()[]{}|") < text.find('"')) {
        keepAsComment(text, comment);
    } else {
        unknownAttributes += (unknownAttributes.empty() ? "" : " ") + text;
    }
}

} // namespace camber::data
