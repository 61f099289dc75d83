#pragma once

#include "editor/document/document.hpp"
#include "editor/document/model_picture.hpp"
#include "editor/tools/plan_camera.hpp"
#include "editor/tools/sight.hpp"

namespace camber::editor {

/// What the tools work on: a document, as the plan shows it.
struct ToolContext {
    Document& document;
    PlanCamera camera = {};
    bool snapping = false;
    mutable ViewsFromAbove views = {};

    [[nodiscard]] Sight sight() const;
    [[nodiscard]] QPointF pixelOfCorner(const Item& corner) const;
    /// Of the lap.
    [[nodiscard]] QPointF pixelOfCorner(std::size_t corner) const { return pixelOfCorner(cornerItem(corner)); }

    /// The nearest corner within reach of the pointer. Of corners above each other, a selected one, or else the top.
    [[nodiscard]] std::optional<Item> cornerAt(const QPointF& pixel) const;

    [[nodiscard]] std::optional<std::size_t> groundPointAt(const QPointF& pixel) const;

    /// The centre line's nearest point, if the pointer is on the lap or a branch; on the upper road at a crossing.
    [[nodiscard]] std::optional<RoadPoint> roadAt(const QPointF& pixel) const;
    /// Likewise on one road, or within so many pixels of its centre line.
    [[nodiscard]] std::optional<RoadPoint> pointOn(const BuiltRoad& road, const QPointF& pixel, double reach) const;
    [[nodiscard]] bool isOnReadyMadePitLane(const QPointF& pixel) const;

    /// On the grid if snapping, and otherwise with no more decimals than a pixel can tell.
    [[nodiscard]] glm::dvec3 snapped(const glm::dvec3& place) const;
    [[nodiscard]] glm::dvec3 snappedPlaceOf(const QPointF& pixel) const { return snapped(camera.placeOf(pixel)); }
    /// Metres that a drag moves something, so that it lands on a snapped place.
    [[nodiscard]] glm::dvec3 offsetOfDrag(const glm::dvec3& grabbed, const QPointF& travel) const;
};

/// What a press on an item selects, in any view. Shift or Ctrl adds it or takes it away; a plain press on an item
/// that is selected already changes nothing, so that all can be dragged.
void pickItem(Document& document, const Item& item, Qt::KeyboardModifiers modifiers);

/// What is left to do if that press turns out to be a click: a plain one narrows the selection to its item.
[[nodiscard]] std::function<void()> selectOnClick(Document& document, const Item& item,
                                                  Qt::KeyboardModifiers modifiers);

[[nodiscard]] inline bool addsToSelection(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

} // namespace camber::editor
