#include "trackformat/imports/way_tags.hpp"

#include "trackformat/imports/csv_values.hpp"
#include "trackformat/imports/pit_lane_labels.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/words.hpp"

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr std::array<std::string_view, 4> kTagDenials = {"no", "false", "0", ""};
constexpr std::array<std::string_view, 10> kLooseSurfaceTags = {"dirt",      "earth",  "ground",      "unpaved", "clay",
                                                                "compacted", "gravel", "fine_gravel", "sand",    "mud"};

/// Metres, unless a unit follows. 40' is in feet.
double widthOfTag(std::string_view value) {
    const double unit = value.ends_with('\'') ? sizeOfUnit("ft").value_or(1.0) : 1.0;
    const double width = parseCsvValue(trimmed(value, "' "), {}, unit).value_or(0.0);
    return isWidthInLimits(width) ? width : 0.0;
}

} // namespace

void WayTags::take(std::string_view key, std::string_view value) {
    isPitLane = isPitLane || isPitLaneTag(key, value);
    const bool isAffirmed = !indexOfWord(kTagDenials, value);
    if (key == "highway") {
        isRoad = true;
        isRaceway = value == "raceway";
    } else if (key == "area") {
        isArea = value == "yes";
    } else if (key == "oneway") {
        oneWay = value == "-1" || value == "reverse" ? -1 : static_cast<int>(value == "yes" || value == "1");
    } else if (key == "width" || (key == "est_width" && width == 0.0)) {
        width = widthOfTag(value);
    } else if (key == "bridge") {
        span.bridge = isAffirmed;
    } else if (key == "tunnel") {
        span.tunnel = isAffirmed;
    } else if (key == "surface" && (value == "ice" || indexOfWord(kLooseSurfaceTags, value))) {
        span.surface = value == "ice" ? Surface::Ice : Surface::Dirt;
    }
}

void WayTags::take(const WayTags& inner) {
    isRaceway = isRaceway || inner.isRaceway;
    isPitLane = isPitLane || inner.isPitLane;
    oneWay = oneWay != 0 ? oneWay : inner.oneWay;
    width = width > 0.0 ? width : inner.width;
    span = span != SourceSpan() ? span : inner.span;
}

void WayTags::applyTo(SourcePath& path) const {
    path.role = isPitLane ? PathRole::PitLane : PathRole::Unknown;
    // A street's one way is for its traffic, and a race may run against that.
    path.isOneWay = isRaceway && oneWay != 0;
    if (oneWay < 0) {
        std::ranges::reverse(path.points);
    }
    for (SourcePoint& point : path.points) {
        point.width = width;
        point.span = span;
    }
}

} // namespace camber
