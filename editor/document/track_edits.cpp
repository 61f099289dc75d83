#include "editor/document/track_edits.hpp"

#include "editor/document/geometry.hpp"
#include "editor/document/ground_edits.hpp"
#include "smoother/smooth.hpp"
#include "trackformat/layout_edits.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber::editor {
namespace {

template <typename Renumbering>
void renumber(Selection& selection, Renumbering newIndex) {
    Indices corners = selection.corners();
    std::transform(corners.begin(), corners.end(), corners.begin(), newIndex);
    std::sort(corners.begin(), corners.end());
    selection.setCorners(std::move(corners));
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
    reverseCorners(state.layout);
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
}

void startAtSelected(EditState& state) {
    if (!isLap(state.layout)) {
        throw Error("an open track starts at its first corner; close the lap, or reverse the track");
    }
    if (!state.selection.corners().empty()) {
        startAt(state, state.selection.corners().front());
    }
}

} // namespace camber::editor
