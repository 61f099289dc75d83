#include "editor/document/track_edits.hpp"

#include "editor/document/geometry.hpp"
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
    for (Corner& corner : state.layout.corners) {
        corner.position.x = rounded(2.0 * middle - corner.position.x);
    }
    swapSides(state.layout);
}

void rotateTrack(EditState& state, double degrees) {
    const glm::dvec3 middle = boundsOf(state.layout).middle();
    const double angle = glm::radians(degrees);
    for (Corner& corner : state.layout.corners) {
        const glm::dvec3 arm = flattened(corner.position - middle);
        corner.position = rounded(corner.position + (std::cos(angle) - 1.0) * arm + std::sin(angle) * rightOf(arm));
    }
}

void scaleTrack(EditState& state, double metres) {
    const glm::dvec3 middle = boundsOf(state.layout).middle();
    state.layout = scaledToLength(std::move(state.layout), metres);
    const glm::dvec3 drift = flattened(boundsOf(state.layout).middle() - middle);
    for (Corner& corner : state.layout.corners) {
        corner.position = rounded(corner.position - drift);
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
