#include "trackformat/data/header.hpp"
#include "trackformat/data/slips.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace camber::data {
namespace {

void appendLine(std::string& text, std::string_view commentsAbove, std::string_view body, std::string_view comment) {
    fmt::format_to(std::back_inserter(text), "{}{}{}{}\n", commentsAbove, body, comment.empty() ? "" : "  ", comment);
}

/// Keys without comments come first, and the rest in the order in which they were read.
void appendHeader(std::string& text, const Layout& layout) {
    const Layout defaults;
    for (std::size_t index = 0; index < kKeyNames.size(); ++index) {
        const Key key = static_cast<Key>(index);
        const bool comesLater =
            std::ranges::find(layout.headerLines, kKeyNames[index], &HeaderLine::key) != layout.headerLines.end();
        if (!comesLater && (key == Key::Up || valueOfKey(layout, key) != valueOfKey(defaults, key))) {
            appendLine(text, "", lineOfKey(kKeyNames[index], valueOfKey(layout, key)), "");
        }
    }
    for (const HeaderLine& line : layout.headerLines) {
        const auto known = std::ranges::find(kKeyNames, line.key);
        const Key key = static_cast<Key>(known - kKeyNames.begin());
        if (key == Key::Level && !layout.level) {
            text += line.commentsAbove + line.comment + (line.comment.empty() ? "" : "\n");
            continue;
        }
        const std::string body = known == kKeyNames.end() ? lineOfUnknownKey(line.key, line.value)
                                                          : lineOfKey(line.key, valueOfKey(layout, key));
        appendLine(text, line.commentsAbove, body, line.comment);
    }
}

std::string rowOf(const Corner& corner, UpAxis up) {
    const glm::dvec3& at = corner.position;
    // Adding zero turns -0 into 0.
    const glm::dvec3 typed = (up == UpAxis::Y ? at : glm::dvec3(at.x, -at.z, at.y)) + 0.0;
    std::string row = fmt::format("{:<8} {:<8} {:<8}", typed.x, typed.y, typed.z);
    const std::back_insert_iterator<std::string> out(row);
    if (corner.width) {
        fmt::format_to(out, " {:<5}", *corner.width);
    }
    if (corner.bank != 0.0) {
        // With no width before it, a bank needs its name. Writing the default would pin the corner to it.
        fmt::format_to(out, " {}{}", corner.width ? "" : "bank=", corner.bank);
    }
    if (corner.radius) {
        fmt::format_to(out, " radius={}", *corner.radius);
    }
    if (corner.surface) {
        fmt::format_to(out, " surface={}", nameOf(*corner.surface));
    }
    if (corner.walls) {
        fmt::format_to(out, " walls={}", nameOf(*corner.walls));
    }
    fmt::format_to(out, "{} {}", corner.gap ? " gap" : "", corner.unknownAttributes);
    row.erase(row.find_last_not_of(' ') + 1);
    return row;
}

} // namespace
} // namespace camber::data

namespace camber {

std::string formatData(const Layout& layout) {
    std::string text = layout.openingComments;
    data::appendHeader(text, layout);
    text += fmt::format("{}\n", layout.corners.size());
    if (data::firstColumnCounts(layout.corners)) {
        text += "x y z width bank\n"; // Or x would be taken for row numbers.
    }
    for (const Corner& corner : layout.corners) {
        data::appendLine(text, corner.commentsAbove, data::rowOf(corner, layout.up), corner.comment);
    }
    return text + layout.closingComments;
}

void writeData(const Layout& layout, const std::filesystem::path& path) {
    saveFile(path, formatData(layout));
}

} // namespace camber
