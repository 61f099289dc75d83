#include "editor/document/bends.hpp"

#include "editor/document/roads.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

/// A gentler turn after a straight swings too little to need rounding.
constexpr double kSharpTurnRadians = 0.7;
/// Of the shorter span beside a corner. Its bend reaches about a third further than a circle's, and must leave room
/// for another at the span's far end.
constexpr double kRoundedShareOfSpan = 0.25;

/// m; 0 if the corner needs no rounding, or has no room for any that a car could take.
double radiusBesideStraight(const Layout& road, std::size_t index) {
    const std::vector<Corner>& corners = road.corners;
    const double turn = std::abs(turnAt(road, index));
    const auto spanTo = [&](std::size_t other) {
        return glm::distance(corners[index].position, corners[other % corners.size()].position);
    };
    if (turn < kSharpTurnRadians || road.radiusAt(corners[index]) > 0.0) {
        return 0.0;
    }
    const double span = std::min(spanTo(index + 1), spanTo(index + corners.size() - 1));
    const double radius = std::floor(kRoundedShareOfSpan * span / std::tan(turn / 2.0));
    return radius >= drivableRadiusFor(road.widthAt(corners[index])) ? radius : 0.0;
}

} // namespace

double tightestRadiusAt(const BuiltRoad& road, std::size_t corner) {
    // Rows that are any nearer show the rounding of their positions more than the bend.
    constexpr std::ptrdiff_t kSamplesPerSpan = 16;
    const Track& track = road.track();
    const std::ptrdiff_t steps = static_cast<std::ptrdiff_t>(track.stepCount());
    const std::ptrdiff_t span = static_cast<std::ptrdiff_t>(track.stepsPerSpan());
    const std::ptrdiff_t stride = std::max<std::ptrdiff_t>(span / kSamplesPerSpan, 1);
    const std::ptrdiff_t middle = static_cast<std::ptrdiff_t>(road.rowOf(corner));
    const auto placeOf = [&](std::ptrdiff_t row) {
        return flattened(track.centre(track.closed ? (row + steps) % steps : row));
    };
    double radius = HUGE_VAL;
    for (std::ptrdiff_t row = middle - span / 2; row <= middle + span / 2; row += stride) {
        if (track.closed || (row >= stride && row + stride <= steps)) {
            const glm::dvec3 in = placeOf(row) - placeOf(row - stride);
            const glm::dvec3 out = placeOf(row + stride) - placeOf(row);
            if (const double turn = std::abs(turnBetween(in, out)); turn > 0.0) {
                radius = std::min(radius, (glm::length(in) + glm::length(out)) / 2.0 / turn);
            }
        }
    }
    return radius;
}

double drivableRadiusFor(double width) {
    constexpr double kWidths = 1.25;
    constexpr double kMinMetres = 10.0; // However narrow the road, a car needs this to turn with ease.
    return std::ceil(std::max(kWidths * width, kMinMetres));
}

void straightenSelected(EditState& state) {
    editSelectedRoads(state, [](EditState& road) {
        std::vector<Corner>& corners = road.layout.corners;
        for (const std::size_t index : road.selection.corners()) {
            corners[index].straight = true;
            roundOffEndsOfStraights(road.layout, united({index}, {(index + 1) % corners.size()}));
        }
    });
}

void roundOffEndsOfStraights(Layout& road, const Indices& corners) {
    const std::size_t count = road.corners.size();
    for (const std::size_t index : corners) {
        if (const double radius = radiusBesideStraight(road, index);
            radius > 0.0 && (road.corners[index].straight || road.corners[(index + count - 1) % count].straight)) {
            road.corners[index].radius = radius;
        }
    }
}

bool isSelectionStraight(const EditState& state) {
    const auto isStraight = [&state](const Item& corner) { return cornerOf(state.layout, corner).straight; };
    return state.selection.cornerCount() > 0 && std::ranges::all_of(state.selection.allCorners(), isStraight);
}

} // namespace camber::editor
