#include "editor/document/selection_edits.hpp"

#include "editor/document/geometry.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/roads.hpp"
#include "trackformat/layout_edits.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber::editor {
namespace {

/// All but objects beside the road, which follow it.
std::vector<glm::dvec3*> selectedPlacesOf(EditState& state) {
    std::vector<glm::dvec3*> places;
    changeSelectedCorners(state, [&places](const Layout&, Corner& corner) { places.push_back(&corner.position); });
    for (const std::size_t index : state.selection.groundPoints()) {
        places.push_back(&state.layout.groundPoints[index].position);
    }
    for (const std::size_t index : state.selection.objects()) {
        if (ObjectLine& line = state.layout.objects[index]; line.anchor != Anchor::Road) {
            places.push_back(&line.position);
        }
    }
    return places;
}

glm::dvec3 middleOfSelection(EditState& state) {
    std::optional<Bounds> bounds;
    for (const glm::dvec3* place : selectedPlacesOf(state)) {
        bounds = unionOf(bounds.value_or(Bounds{*place, *place}), {*place, *place});
    }
    return bounds.value_or(Bounds()).middle();
}

/// `moved` takes and gives a level arm from the pivot.
void moveAbout(EditState& state, const glm::dvec3& pivot, const std::function<glm::dvec3(const glm::dvec3&)>& moved) {
    for (glm::dvec3* place : selectedPlacesOf(state)) {
        const glm::dvec3 arm = flattened(*place - pivot);
        *place = shifted(*place, moved(arm) - arm);
    }
}

/// The corners just before and after a road's selected stretch, or the road's own ends.
std::pair<glm::dvec3, glm::dvec3> cornersAround(const EditState& state, std::size_t road) {
    const std::vector<Corner>& corners = cornersOf(state.layout, road);
    const Indices& selected = state.selection.corners(road);
    const std::size_t count = corners.size();
    if (!wrapsRound(state.layout, road)) {
        return {corners[std::max<std::size_t>(selected.front(), 1) - 1].position,
                corners[std::min(selected.back() + 1, count - 1)].position};
    }
    // The stretch may pass the first corner, so it is what the longest run of other corners leaves.
    const auto stepsAfter = [&](std::size_t index) {
        return (selected[(index + 1) % selected.size()] + count - selected[index] - 1) % count;
    };
    const std::size_t last = std::ranges::max(indexRange(0, selected.size()), {}, stepsAfter);
    return {corners[(selected[(last + 1) % selected.size()] + count - 1) % count].position,
            corners[(selected[last] + 1) % count].position};
}

void swapSidesOfSelected(EditState& state, std::size_t road) {
    std::vector<Corner>& corners = cornersOf(state.layout, road);
    Layout swapped = {.corners = corners};
    swapSides(swapped);
    const auto isSelected = [&](std::size_t index) { return state.selection.contains(cornerItem(index, road)); };
    // Banks are mirrored about level road, and a corkscrew that now rolls the other way changes what is level after it.
    double level = 0.0;
    double turnsGained = 0.0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const double bank = corners[index].bank;
        if (isSelected(index)) {
            level = index > 0 && isSelected(index - 1) ? level : wholeTurns(bank);
            corners[index] = swapped.corners[index];
            corners[index].bank = rounded(turnsGained + 2.0 * level - bank);
            turnsGained += isSelected(index + 1) ? 0.0 : 2.0 * (level - wholeTurns(bank));
        } else if (turnsGained != 0.0) {
            corners[index].bank = rounded(bank + turnsGained);
        }
    }
}

} // namespace

bool isPartSelected(const EditState& state) {
    const Selection& selection = state.selection;
    return selection.corners().size() < state.layout.corners.size() &&
           (selection.cornerCount() + selection.groundPoints().size() > 1 || !selection.objects().empty());
}

void rotateSelected(EditState& state, double degrees) {
    const double angle = glm::radians(degrees);
    moveAbout(state, middleOfSelection(state),
              [angle](const glm::dvec3& arm) { return std::cos(angle) * arm + std::sin(angle) * rightOf(arm); });
    for (const std::size_t index : state.selection.objects()) {
        if (ObjectLine& line = state.layout.objects[index];
            line.anchor != Anchor::Road || state.selection.corners().empty()) {
            line.heading = normalHeading(line.heading + degrees);
        }
    }
}

void scaleSelected(EditState& state, double factor) {
    moveAbout(state, middleOfSelection(state), [factor](const glm::dvec3& arm) { return factor * arm; });
    changeSelectedCorners(state, [factor](const Layout& defaults, Corner& corner) {
        if (defaults.radiusAt(corner) > 0.0 && factor != 1.0) {
            corner.radius = rounded(factor * defaults.radiusAt(corner));
        }
    });
    if (state.selection.cornerCount() == 0) {
        scaleSelectedObjects(state, factor);
    }
}

void mirrorSelected(EditState& state) {
    glm::dvec3 pivot = middleOfSelection(state);
    glm::dvec3 axis(0.0, 0.0, -1.0);
    if (state.selection.cornerCount() > 0) {
        const auto [before, after] = cornersAround(state, state.selection.road());
        pivot = before;
        axis = headingOf(after - before);
    }
    moveAbout(state, pivot, [&axis](const glm::dvec3& arm) { return 2.0 * glm::dot(arm, axis) * axis - arm; });
    for (std::size_t road = 0; road < roadCountOf(state.layout); ++road) {
        swapSidesOfSelected(state, road);
    }
    const double axisDegrees = glm::degrees(turnBetween({0.0, 0.0, -1.0}, axis));
    for (const std::size_t index : state.selection.objects()) {
        ObjectLine& line = state.layout.objects[index];
        const bool isBesideRoad = line.anchor == Anchor::Road;
        line.heading = normalHeading((isBesideRoad ? 0.0 : 2.0 * axisDegrees) - line.heading);
        if (isBesideRoad) {
            line.side = line.side == kLeftSide ? kRightSide : kLeftSide;
        }
    }
}

} // namespace camber::editor
