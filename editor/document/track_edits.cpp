#include "editor/document/track_edits.hpp"

#include "editor/document/built_road.hpp"
#include "editor/document/geometry.hpp"
#include "editor/document/ground_edits.hpp"
#include "editor/document/roads.hpp"
#include "smoother/smooth.hpp"
#include "trackformat/layout_edits.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber::editor {
namespace {

template <typename Renumbering>
void renumber(Selection& selection, Renumbering newIndex, std::size_t road = 0) {
    Indices corners = selection.corners(road);
    std::transform(corners.begin(), corners.end(), corners.begin(), newIndex);
    std::sort(corners.begin(), corners.end());
    selection.setCorners(std::move(corners), road);
}

/// None unless the layout places something by its distance along the road.
BuiltRoad measuredRoad(const Layout& layout) {
    return hasDistances(layout) ? BuiltRoad::bareLap(layout) : BuiltRoad();
}

void startAt(EditState& state, std::size_t first) {
    std::vector<Corner>& corners = state.layout.corners;
    // Only the closing span takes the short way round, so a corkscrew's whole turns must move with it.
    const double turns = wholeTurns(corners.back().bank - corners.front().bank);
    const double offset = wholeTurns(corners[first].bank);
    const std::size_t count = corners.size();
    for (std::size_t index = 0; index < count; ++index) {
        const double shift = (index < first ? turns : 0.0) - offset;
        if (shift != 0.0) {
            corners[index].bank = rounded(corners[index].bank + shift);
        }
    }
    std::rotate(corners.begin(), corners.begin() + first, corners.end());
    renumber(state.selection, [&](std::size_t index) { return (index + count - first) % count; });
}

} // namespace

void reverseTrack(EditState& state) {
    const std::size_t count = state.layout.corners.size();
    if (const BuiltRoad road = measuredRoad(state.layout); road.exists()) {
        reverseDistances(state.layout, road.track().length());
    }
    reverseCorners(state.layout);
    for (std::size_t road = 1; road < roadCountOf(state.layout); ++road) {
        const std::size_t last = cornersOf(state.layout, road).size() - 1;
        renumber(
            state.selection, [last](std::size_t index) { return last - index; }, road);
    }
    state.selection.setIndicesIn({ItemKind::TimingLine}, {});
    renumber(state.selection, [&](std::size_t index) { return count - 1 - index; });

    if (isLap(state.layout)) {
        startAt(state, count - 1);
    }
}

void mirrorTrack(EditState& state) {
    const double middle = boundsOf(state.layout).middle().x;
    movePlaces(state.layout, [middle](const glm::dvec3& place) {
        return glm::dvec3(rounded(2.0 * middle - place.x), place.y, place.z);
    });
    swapSides(state.layout);
    mirrorHeadings(state.layout);
    takeOffMap(state.layout);
}

void rotateTrack(EditState& state, double degrees) {
    if (degrees == wholeTurns(degrees)) {
        return;
    }
    const glm::dvec3 middle = boundsOf(state.layout).middle();
    const double angle = glm::radians(degrees);
    movePlaces(state.layout, [&](const glm::dvec3& place) {
        const glm::dvec3 arm = flattened(place - middle);
        return rounded(place + (std::cos(angle) - 1.0) * arm + std::sin(angle) * rightOf(arm));
    });
    turnHeadings(state.layout, degrees);
    takeOffMap(state.layout);
}

void scaleTrack(EditState& state, double metres) {
    const glm::dvec3 middle = boundsOf(state.layout).middle();
    takeOffMap(state.layout);
    state.layout = scaledToLength(std::move(state.layout), metres);
    const glm::dvec3 drift = flattened(boundsOf(state.layout).middle() - middle);
    movePlaces(state.layout, [&drift](const glm::dvec3& place) { return rounded(place - drift); });
    for (GroundPoint& point : state.layout.groundPoints) {
        point.radius = rounded(point.radius);
    }
    for (ObjectLine& line : state.layout.objects) {
        line.distance = rounded(line.distance);
        if (line.repeat) {
            line.repeat->to = rounded(line.repeat->to);
        }
    }
}

void startAtSelected(EditState& state) {
    if (!isLap(state.layout)) {
        throw Error("an open track starts at its first corner; close the lap, or reverse the track");
    }
    if (state.selection.corners().empty()) {
        throw Error("the start line is on the lap; select one of the lap's corners");
    }
    const std::size_t first = state.selection.corners().front();
    if (const BuiltRoad road = measuredRoad(state.layout); road.exists()) {
        shiftDistances(state.layout, road.distanceOf(first), road.track().length());
    }
    startAt(state, first);
    // Otherwise Camber may look for a better place.
    if (Layout& layout = state.layout;
        isOnLand(layout) || layout.start || layout.sectors || layout.grid || layout.pit != PitSide::None) {
        layout.start = 0.0;
    }
}

} // namespace camber::editor
