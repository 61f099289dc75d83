#include "trackformat/data/branch_keys.hpp"
#include "trackformat/data/header.hpp"
#include "trackformat/data/object_attributes.hpp"
#include "trackformat/data/sections.hpp"
#include "trackformat/data/slips.hpp"
#include "trackformat/data/values.hpp"
#include "trackformat/data_file.hpp"
#include "trackformat/files.hpp"
#include "trackformat/properties.hpp"
#include "trackformat/side_names.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace camber::data {
namespace {

void appendLine(std::string& text, std::string_view commentsAbove, std::string_view body, std::string_view comment) {
    fmt::format_to(std::back_inserter(text), "{}{}{}{}\n", commentsAbove, body, comment.empty() ? "" : "  ", comment);
}

bool onlyHoldsComments(const HeaderLine& line) {
    return line.value.empty() && !(line.commentsAbove.empty() && line.comment.empty());
}

/// The key whose value the line stands for. Null if the line holds its own, which was not understood.
const Property* keyOf(const HeaderLine& line) {
    const Property* known = findKey(line.key);
    return known != nullptr && known->name == line.key && (known->strict || onlyHoldsComments(line)) ? known : nullptr;
}

/// Two sides that agree are written once, by their shorthand: the right side then gives null.
template <typename Owner>
const Property* nameToWrite(const Property& property, Accessor<Owner> Property::*accessor, const Owner& owner) {
    const Property* const both = property.shorthand.empty() ? nullptr : findKey(property.shorthand);
    if (both == nullptr || !isSet((both->*accessor).get(owner))) {
        return &property;
    }
    return meaningsOf(*both).front() == &property ? both : nullptr;
}

/// Keys without comments come first, and the rest in the order in which they were read.
void appendHeader(std::string& text, const Layout& layout) {
    const Layout defaults;
    for (const Property& property : properties()) {
        const Property* const written = property.key ? nameToWrite(property, &Property::key, layout) : nullptr;
        if (written != nullptr && std::ranges::find(layout.headerLines, written, keyOf) == layout.headerLines.end() &&
            (written->name == "up" || valueOfKey(layout, *written) != valueOfKey(defaults, *written))) {
            appendLine(text, "", lineOfKey(written->name, valueOfKey(layout, *written)), "");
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
            if (const Property* const written = nameToWrite(property, &Property::attribute, corner)) {
                appendAttribute(row, corner, *written);
            }
        }
    }
    row.append(" ").append(corner.unknownAttributes);
    row.erase(row.find_last_not_of(' ') + 1);
    return row;
}

void appendCorners(std::string& text, const std::vector<Corner>& corners, UpAxis up) {
    if (firstColumnCounts(corners)) {
        text += "x y z width bank\n"; // Or x would be taken for row numbers.
    }
    for (const Corner& corner : corners) {
        appendLine(text, corner.commentsAbove, rowOf(corner, up), corner.comment);
    }
}

void appendBranch(std::string& text, const BranchLayout& branch, UpAxis up) {
    text += '\n';
    appendLine(text, branch.commentsAbove, headingOfBranch(branch.name), branch.comment);
    const auto ownKeyOf = [](const HeaderLine& line) {
        return onlyHoldsComments(line) ? findBranchKey(line.key) : nullptr;
    };
    const auto lineOf = [&branch](const BranchKey& key) {
        return lineOfKey(key.property.name, formatValue(key.property, key.member.get(branch)));
    };
    for (const BranchKey& key : branchKeys()) {
        if (!key.member.equal(branch, BranchLayout()) &&
            std::ranges::find(branch.headerLines, &key, ownKeyOf) == branch.headerLines.end()) {
            appendLine(text, "", lineOf(key), "");
        }
    }
    for (const HeaderLine& line : branch.headerLines) {
        const BranchKey* const key = ownKeyOf(line);
        // Below the lap's corners, any key before two numbers would be read back as a corner's label.
        const std::string unknown = line.value.find_first_of(" \t,;") == std::string::npos
                                        ? lineOfUnknownKey(line.key, line.value)
                                        : fmt::format("{} = {}", quotedIfNeeded(line.key), withQuotes(line.value));
        appendLine(text, line.commentsAbove, key != nullptr ? lineOf(*key) : unknown, line.comment);
    }
    appendCorners(text, branch.corners, up);
}

std::string placeOf(const ObjectLine& object, UpAxis up) {
    if (object.anchor == Anchor::Space) {
        return coordinatesOf(object.position, up);
    }
    if (object.anchor == Anchor::Land) {
        const glm::dvec3& at = object.position;
        return fmt::format("{:<8} {:<8}", at.x + 0.0, (up == UpAxis::Y ? at.z : -at.z) + 0.0);
    }
    const std::string along =
        object.repeat ? fmt::format("from={} to={} every={}", object.distance, object.repeat->to, object.repeat->every)
                      : fmt::format("at={}", object.distance);
    return fmt::format("{} side={}{}", along, kSideNames[object.side],
                       object.offset == 0.0 ? "" : fmt::format(" offset={}", object.offset));
}

std::string rowOf(const ObjectLine& object, UpAxis up) {
    const std::string& model = object.model;
    const auto isPlain = [](char c) {
        return isLetter(c) || isDigit(c) || c == '.' || c == '/' || c == '-' || c == '_';
    };
    const bool isBare = std::ranges::all_of(model, isPlain) && !parseTypedNumber(model) &&
                        (model.starts_with("../") || (!model.empty() && isLetter(model[0])));
    // The space keeps a quoted '#' from being taken for a spreadsheet's comment.
    const std::string name = isBare ? model : (model.starts_with('#') ? " " : "") + withQuotes(model);
    std::string row = fmt::format("{:<17} {}", name, placeOf(object, up));
    row += object.heading == 0.0 ? "" : fmt::format(" heading={}", object.heading);
    row += object.scale == 1.0 ? "" : fmt::format(" scale={}", object.scale);
    row += object.solid ? (*object.solid ? " solid=yes" : " solid=no") : "";
    row.append(" ").append(object.unknownAttributes);
    row.erase(row.find_last_not_of(' ') + 1);
    return row;
}

void appendObjects(std::string& text, const Layout& layout) {
    text += layout.objects.empty() ? layout.objectsComments : fmt::format("\n{}[objects]\n", layout.objectsComments);
    for (const ObjectLine& object : layout.objects) {
        appendLine(text, object.commentsAbove, rowOf(object, layout.up), object.comment);
    }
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
    data::appendCorners(text, layout.corners, layout.up);
    for (const BranchLayout& branch : layout.branches) {
        data::appendBranch(text, branch, layout.up);
    }
    data::appendGroundPoints(text, layout);
    data::appendObjects(text, layout);
    return text + layout.closingComments;
}

void writeData(const Layout& layout, const std::filesystem::path& path) {
    saveFile(path, formatData(layout));
}

} // namespace camber
