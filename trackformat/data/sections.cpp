#include "trackformat/data/sections.hpp"

#include "trackformat/error.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/properties.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber::data {
namespace {

constexpr int kVersionWithSections = 2;
constexpr int kNewestDataVersion = kVersionWithSections;

/// 0 unless the text is digits alone: "2.5" or "3°" is someone's note of the road's own camber.
double versionIn(std::string_view text) {
    return std::ranges::all_of(text, isDigit) ? parseTypedNumber(text).value_or(0.0) : 0.0;
}

} // namespace

std::optional<Section> sectionNamed(std::string_view body) {
    const std::string_view text = trimmed(body, " \t,;\":");
    const bool isGround = text.starts_with('[') && text.ends_with(']') && isSameWord(trimmed(text, "[] \t"), "ground");
    return isGround ? std::optional(Section::Ground) : std::nullopt;
}

GroundPoint groundPointOf(const CornerRow& row) {
    const Corner& typed = row.corner;
    if (row.flat) {
        throw Error("a ground point needs three numbers; write 'x y z radius=R', or name the columns in a row above");
    }
    // A fourth number, which on a corner is its width, is the radius.
    const std::string_view radiusName = typed.radius ? "radius" : "width";
    for (const Property& property : properties()) {
        if (property.attribute && property.name != radiusName && !property.attribute.equal(typed, Corner())) {
            throw Error(fmt::format("a ground point has no {}; write 'x y z radius=R', and keep corners above [ground]",
                                    property.name));
        }
    }
    GroundPoint point = {typed.position, typed.radius.value_or(typed.width.value_or(kDefaultGroundRadiusMetres))};
    if (point.radius < kMinGroundRadiusMetres || point.radius > kMaxGroundRadiusMetres) {
        throw Error(
            fmt::format("a radius of {:g} m is outside the limit for a ground point; use 1 to 20,000 m", point.radius));
    }
    point.comment = typed.comment;
    if (!typed.unknownAttributes.empty()) {
        point.comment += fmt::format("{} {}", point.comment.empty() ? "#" : "", typed.unknownAttributes);
    }
    return point;
}

int versionOf(const Layout& layout) {
    return layout.groundPoints.empty() ? 1 : kVersionWithSections;
}

void refuseNewerVersion(std::string_view text) {
    if (versionIn(text) > kNewestDataVersion) {
        throw Error(fmt::format("the file is version {:g} of the .data format, and this Camber reads up to {}; get a "
                                "newer Camber, or put # before the line if it is a note of your own",
                                versionIn(text), kNewestDataVersion));
    }
}

PropertyValue parseVersion(std::string_view text, DecimalMarks /*marks*/) {
    refuseNewerVersion(text);
    if (versionIn(text) < 1.0) {
        throw Error(fmt::format("{} is not a version of the .data format; to tilt the road, give its corners a bank",
                                inQuotes(text)));
    }
    return std::string(text);
}

} // namespace camber::data
