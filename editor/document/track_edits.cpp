#include "editor/document/track_edits.hpp"

#include "editor/document/measures.hpp"
#include "smoother/smooth.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber::editor {
namespace {

Walls otherSide(Walls walls) {
    if (walls == Walls::Left || walls == Walls::Right) {
        return walls == Walls::Left ? Walls::Right : Walls::Left;
    }
    return walls;
}

void swapLeftAndRight(Layout& layout) {
    layout.walls = otherSide(layout.walls);
    for (Corner& corner : layout.corners) {
        corner.bank = 0.0 - corner.bank;
        if (corner.walls) {
            corner.walls = otherSide(*corner.walls);
        }
    }
}

template <typename Renumbering>
void renumber(Selection& selection, Renumbering newIndex) {
    std::transform(selection.begin(), selection.end(), selection.begin(), newIndex);
    std::sort(selection.begin(), selection.end());
}

void startAt(Draft& draft, std::size_t first) {
    std::vector<Corner>& corners = draft.layout.corners;
    // Only the closing span takes the short way round, so a corkscrew's whole turns must move with it.
    const double turns = wholeTurns(corners.back().bank - corners.front().bank);
    const double offset = wholeTurns(corners[first].bank);
    const std::size_t count = corners.size();
    for (std::size_t index = 0; index < count; ++index) {
        const double shift = (index < first ? turns : 0.0) - offset;
        if (shift != 0.0) {
            corners[index].bank = tidy(corners[index].bank + shift);
        }
    }
    std::rotate(corners.begin(), corners.begin() + first, corners.end());
    renumber(draft.selection, [&](std::size_t index) { return (index + count - first) % count; });
}

} // namespace

void reverseTrack(Draft& draft) {
    std::vector<Corner>& corners = draft.layout.corners;
    const std::size_t count = corners.size();
    std::reverse(corners.begin(), corners.end());
    renumber(draft.selection, [&](std::size_t index) { return count - 1 - index; });
    // Each span now starts at the corner where it used to end.
    for (std::size_t index = 0; index + 1 < count; ++index) {
        std::swap(corners[index].surface, corners[index + 1].surface);
        std::swap(corners[index].walls, corners[index + 1].walls);
        std::swap(corners[index].gap, corners[index + 1].gap);
    }
    swapLeftAndRight(draft.layout);
    if (isLap(draft.layout)) {
        startAt(draft, count - 1);
    }
}

void mirrorTrack(Draft& draft) {
    const double middle = boundsOf(draft.layout).middle().x;
    for (Corner& corner : draft.layout.corners) {
        corner.position.x = tidy(2.0 * middle - corner.position.x);
    }
    swapLeftAndRight(draft.layout);
}

void rotateTrack(Draft& draft, double degrees) {
    const glm::dvec3 middle = boundsOf(draft.layout).middle();
    const double angle = glm::radians(degrees);
    for (Corner& corner : draft.layout.corners) {
        const glm::dvec3 arm = flattened(corner.position - middle);
        corner.position = tidy(corner.position + (std::cos(angle) - 1.0) * arm + std::sin(angle) * rightOf(arm));
    }
}

void scaleTrack(Draft& draft, double metres) {
    const glm::dvec3 middle = boundsOf(draft.layout).middle();
    draft.layout = scaledToLength(std::move(draft.layout), metres);
    const glm::dvec3 drift = flattened(boundsOf(draft.layout).middle() - middle);
    for (Corner& corner : draft.layout.corners) {
        corner.position = tidy(corner.position - drift);
    }
}

void startAtSelected(Draft& draft) {
    if (!isLap(draft.layout)) {
        throw Error("an open track starts at its first corner; close the lap, or reverse the track");
    }
    if (!draft.selection.empty()) {
        startAt(draft, draft.selection.front());
    }
}

} // namespace camber::editor
