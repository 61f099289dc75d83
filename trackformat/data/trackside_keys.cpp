#include "trackformat/data/trackside_keys.hpp"

#include "trackformat/data/typed_row.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/table/punctuation.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace camber::data {
namespace {

constexpr std::string_view kNoSectors = "none";

std::vector<double> readSectors(std::string_view typed, DecimalMarks marks) {
    constexpr Property kLine = {.name = "the sector line at", .kind = PropertyKind::Number, .range = kDistanceRange};
    std::string storage;
    const std::string_view text = trimmed(table::plainPunctuation(typed, storage));
    if (isSameWord(text, kNoSectors)) {
        return {};
    }
    std::vector<std::string_view> cells;
    const bool isOneNumber = marks.comma && !marks.point && parseTypedNumber(text, marks);
    splitCells(text, commasOf(text) == Commas::Separate && !isOneNumber, cells);
    std::erase(cells, "");
    if (cells.empty() || cells.size() > kMaxSectorLines) {
        throw Error(fmt::format("sectors lists {} lines; give the metres to each of 1 to {}, or write 'none'",
                                cells.size(), kMaxSectorLines));
    }
    std::vector<double> lines(cells.size());
    std::ranges::transform(cells, lines.begin(),
                           [&](std::string_view cell) { return std::get<double>(parseValue(kLine, cell, marks)); });
    return lines;
}

std::string formatSectors(const std::vector<double>& lines) {
    return lines.empty() ? std::string(kNoSectors) : fmt::format("{}", fmt::join(lines, " "));
}

} // namespace

PropertyValue parseSectors(std::string_view text, DecimalMarks marks) {
    return formatSectors(readSectors(text, marks));
}

PropertyValue getSectors(const Layout& layout) {
    return layout.sectors ? PropertyValue(formatSectors(*layout.sectors)) : PropertyValue();
}

void setSectors(Layout& layout, const PropertyValue& value) {
    layout.sectors =
        isSet(value) ? std::optional(readSectors(std::get<std::string>(value), {.point = true})) : std::nullopt;
}

PropertyValue parseTextureFile(std::string_view text, DecimalMarks /*marks*/) {
    const std::size_t dot = text.rfind('.');
    if (dot == std::string_view::npos || dot + 1 == text.size() || !isLetter(text[dot + 1])) {
        throw Error(fmt::format("{} names no picture; give a file such as road.png", inQuotes(text)));
    }
    return std::string(text);
}

PropertyValue getTextureFile(const Layout& layout, Material material) {
    const auto found = std::ranges::find(layout.textures, material, &TextureFile::material);
    return found == layout.textures.end() ? PropertyValue() : PropertyValue(found->file);
}

void setTextureFile(Layout& layout, Material material, const PropertyValue& value) {
    std::erase_if(layout.textures, [material](const TextureFile& texture) { return texture.material == material; });
    if (isSet(value)) {
        layout.textures.push_back({material, std::get<std::string>(value)});
        std::ranges::sort(layout.textures, {}, &TextureFile::material);
    }
}

} // namespace camber::data
