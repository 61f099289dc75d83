#include "editor/document/drawing.hpp"

#include "editor/document/bends.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/roads.hpp"

#include <algorithm>
#include <functional>

namespace camber::editor {
namespace {

constexpr std::size_t kMaxCornersGivingWay = 4;
/// A new span bends the road at this many corners before it. Further back, the change is slight.
constexpr std::size_t kCornersBentBySpan = 3;

/// A road that is being rounded off, and which of its corners are left.
struct Rounding {
    Layout layout;
    Indices originals; ///< The index that each corner had at first.

    [[nodiscard]] BuiltRoad built() const { return {layout, {.level = kDefaultLevel, .roadOnly = true}}; }
};

bool isTooSharp(const Layout& layout, const BuiltRoad& road, std::size_t corner) {
    constexpr double kShareOfDrivable = 0.85; // About where the checks begin to warn.
    return tightestRadiusAt(road, corner) <
           kShareOfDrivable * drivableRadiusFor(layout.widthAt(layout.corners[corner]));
}

std::ptrdiff_t shrunkRadiiOf(const BuiltRoad& road) {
    return std::ranges::count(road.smoothed().warnings, "radius-shrunk", &Warning::code);
}

/// The nearer of a corner's neighbours that is spare.
std::optional<std::size_t> neighbourToDrop(const Rounding& rounding, std::size_t corner, const Indices& spare) {
    const std::vector<Corner>& corners = rounding.layout.corners;
    const std::size_t count = corners.size();
    const auto metresTo = [&](std::size_t other) {
        const bool isEnd = !rounding.layout.closed && (other == 0 || other + 1 == count);
        return !isEnd && count > 3 && std::ranges::binary_search(spare, rounding.originals[other])
                   ? glm::distance(corners[other].position, corners[corner].position)
                   : HUGE_VAL;
    };
    const std::size_t before = (corner + count - 1) % count;
    const std::size_t after = (corner + 1) % count;
    const std::size_t nearer = metresTo(before) < metresTo(after) ? before : after;
    return metresTo(nearer) < HUGE_VAL ? std::optional(nearer) : std::nullopt;
}

std::optional<Rounding> roundedOff(Rounding rounding, std::size_t corner, const Indices& spare,
                                   std::ptrdiff_t shrunkBefore) {
    std::vector<Corner>& corners = rounding.layout.corners;
    corners[corner].radius = drivableRadiusFor(rounding.layout.widthAt(corners[corner]));
    for (std::size_t dropped = 0; dropped <= kMaxCornersGivingWay; ++dropped) {
        if (const BuiltRoad road = rounding.built();
            road.exists() && shrunkRadiiOf(road) <= shrunkBefore && !isTooSharp(rounding.layout, road, corner)) {
            return rounding;
        }
        const std::optional<std::size_t> neighbour = neighbourToDrop(rounding, corner, spare);
        if (!neighbour) {
            break;
        }
        corners.erase(corners.begin() + *neighbour);
        rounding.originals.erase(rounding.originals.begin() + *neighbour);
        corner -= *neighbour < corner ? 1 : 0;
    }
    return std::nullopt;
}

Indices lastCornersOf(const Layout& layout) {
    const std::size_t count = std::min(layout.corners.size(), kCornersBentBySpan);
    return indexRange(layout.corners.size() - count, count);
}

} // namespace

void drawSpanTo(EditState& state, const glm::dvec3& place, SpanShape shape) {
    appendCorner(state, place);
    if (std::vector<Corner>& corners = state.layout.corners; corners.size() > 1) {
        corners[corners.size() - 2].straight = shape == SpanShape::Straight;
        roundOffEndsOfStraights(state.layout, {corners.size() - 2});
    }
    roundSharpCorners(state, lastCornersOf(state.layout));
}

void drawSpanToStart(EditState& state, SpanShape shape) {
    closeLap(state);
    if (isLap(state.layout)) {
        state.layout.corners.back().straight = shape == SpanShape::Straight;
        roundOffEndsOfStraights(state.layout, {0, state.layout.corners.size() - 1});
        roundSharpCorners(state, united({0, 1}, lastCornersOf(state.layout)));
    }
}

void roundSharpCorners(EditState& state, const Indices& drawn, const Indices& spare) {
    Rounding rounding = {layoutOfRoad(state.layout, 0), indexRange(0, state.layout.corners.size())};
    // The sharpest first, since its neighbours may seem sharp only on its account.
    std::vector<double> turns(rounding.originals.size());
    for (const std::size_t corner : drawn) {
        turns[corner] = std::abs(turnAt(rounding.layout, corner));
    }
    Indices order = drawn;
    std::ranges::stable_sort(order, std::greater(), [&turns](std::size_t corner) { return turns[corner]; });

    BuiltRoad road = rounding.built();
    for (const std::size_t original : order) {
        const std::size_t corner = std::ranges::find(rounding.originals, original) - rounding.originals.begin();
        if (!road.exists() || corner == rounding.originals.size() || turns[original] < kMinBendRadians ||
            rounding.layout.corners[corner].radius || !isTooSharp(rounding.layout, road, corner)) {
            continue;
        }
        if (std::optional<Rounding> next = roundedOff(rounding, corner, spare, shrunkRadiiOf(road))) {
            rounding = std::move(*next);
            road = rounding.built();
        }
    }
    Indices selected = indexRange(0, rounding.originals.size());
    std::erase_if(selected, [&](std::size_t corner) {
        return !state.selection.contains(cornerItem(rounding.originals[corner]));
    });
    state.selection.setCorners(std::move(selected));
    state.layout.corners = std::move(rounding.layout.corners);
}

} // namespace camber::editor
