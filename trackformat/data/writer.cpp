#include "trackformat/data/header.hpp"
#include "trackformat/data/slips.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"
#include "trackformat/properties.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace camber::data {
namespace {

void appendLine(std::string& text, std::string_view commentsAbove, std::string_view body, std::string_view comment) {
    fmt::format_to(std::back_inserter(text), "{}{}{}{}\n", commentsAbove, body, comment.empty() ? "" : "  ", comment);
}

/// The key whose value the line stands for. Null if the line holds its own, which was not understood.
const Property* keyOf(const HeaderLine& line) {
    const Property* known = findKey(line.key);
    const bool onlyHoldsComments = line.value.empty() && !(line.commentsAbove.empty() && line.comment.empty());
    return known != nullptr && known->name == line.key && (known->strict || onlyHoldsComments) ? known : nullptr;
}

/// Keys without comments come first, and the rest in the order in which they were read.
void appendHeader(std::string& text, const Layout& layout) {
    const Layout defaults;
    for (const Property& property : properties()) {
        const bool comesLater = std::ranges::find(layout.headerLines, &property, keyOf) != layout.headerLines.end();
        if (property.key && !comesLater &&
            (property.name == "up" || valueOfKey(layout, property) != valueOfKey(defaults, property))) {
            appendLine(text, "", lineOfKey(property.name, valueOfKey(layout, property)), "");
        }
    }
    for (const HeaderLine& line : layout.headerLines) {
        const Property* known = keyOf(line);
        if (known == nullptr) {
            appendLine(text, line.commentsAbove, lineOfUnknownKey(line.key, line.value), line.comment);
        } else if (!known->strict || isSet(known->key.get(layout))) {
            appendLine(text, line.commentsAbove, lineOfKey(line.key, valueOfKey(layout, *known)), line.comment);
        } else {
            text += line.commentsAbove + line.comment + (line.comment.empty() ? "" : "\n");
        }
    }
}

void appendAttribute(std::string& row, const Corner& corner, const Property& property) {
    const PropertyValue value = property.attribute.get(corner);
    const std::string text = formatValue(property, value);
    const std::back_insert_iterator<std::string> out(row);
    // With no width before it, a bank needs its name. Writing the default width would pin the corner to it.
    if (property.name == "width") {
        fmt::format_to(out, " {:<5}", text);
    } else if (property.name == "bank" && corner.width) {
        fmt::format_to(out, " {}", text);
    } else if (value == PropertyValue(true)) {
        fmt::format_to(out, " {}", property.name);
    } else {
        fmt::format_to(out, " {}={}", property.name, text);
    }
}

std::string coordinatesOf(const glm::dvec3& at, UpAxis up) {
    // Adding zero turns -0 into 0.
    const glm::dvec3 typed = (up == UpAxis::Y ? at : glm::dvec3(at.x, -at.z, at.y)) + 0.0;
    return fmt::format("{:<8} {:<8} {:<8}", typed.x, typed.y, typed.z);
}

std::string rowOf(const Corner& corner, UpAxis up) {
    std::string row = coordinatesOf(corner.position, up);
    const Corner blank;
    for (const Property& property : properties()) {
        if (property.attribute && !property.attribute.equal(corner, blank)) {
            appendAttribute(row, corner, property);
        }
    }
    row.append(" ").append(corner.unknownAttributes);
    row.erase(row.find_last_not_of(' ') + 1);
    return row;
}

void appendGroundPoints(std::string& text, const Layout& layout) {
    if (layout.groundPoints.empty()) {
        text += layout.groundComments;
        return;
    }
    text += fmt::format("\n{}[ground]\n", layout.groundComments);
    for (const GroundPoint& point : layout.groundPoints) {
        const std::string row = fmt::format("{} radius={}", coordinatesOf(point.position, layout.up), point.radius);
        appendLine(text, point.commentsAbove, row, point.comment);
    }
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
    data::appendGroundPoints(text, layout);
    return text + layout.closingComments;
}

void writeData(const Layout& layout, const std::filesystem::path& path) {
    saveFile(path, formatData(layout));
}

} // namespace camber
