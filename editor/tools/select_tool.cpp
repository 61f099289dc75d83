#include "editor/tools/select_tool.hpp"

#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/tools/ground_handles.hpp"
#include "editor/tools/handles.hpp"
#include "editor/tools/object_handles.hpp"
#include "editor/tools/object_marks.hpp"
#include "editor/tools/runoff_handles.hpp"
#include "editor/tools/timing_handles.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

Selection itemsInBox(const ToolContext& context, const QRectF& box) {
    const Layout& layout = context.document.layout();
    const auto isInside = [&](const glm::dvec3& place) { return box.contains(context.camera.pixelOf(place)); };
    Selection inside;
    for (std::size_t road = 0; road < roadCountOf(layout); ++road) {
        inside = inside.united(cornersInBox(
            layout, road, box, [&](std::size_t corner) { return context.pixelOfCorner(cornerItem(corner, road)); }));
    }
    Indices points = indexRange(0, layout.groundPoints.size());
    std::erase_if(points, [&](std::size_t point) { return !isInside(layout.groundPoints[point].position); });
    inside.setGroundPoints(std::move(points));
    Indices objects = indexRange(0, layout.objects.size());
    std::erase_if(objects, [&](std::size_t line) {
        const std::vector<StandingObject>& copies = context.document.objects().copiesOf(line);
        return copies.empty() || !std::ranges::all_of(copies, isInside, &StandingObject::position);
    });
    inside.setObjects(std::move(objects));
    return inside;
}

/// The selection with this corner, and those between it and the nearest that is selected.
Selection stretchedTo(const EditState& state, const Item& corner) {
    const std::size_t road = corner.list.road;
    const std::size_t count = cornersOf(state.layout, road).size();
    const bool wraps = wrapsRound(state.layout, road);
    Indices stretch;
    std::size_t shortest = count;
    for (const std::size_t selected : state.selection.corners(road)) {
        for (const auto& [from, to] : {std::pair(selected, corner.index), std::pair(corner.index, selected)}) {
            if (const std::size_t steps = (to + count - from) % count; (wraps || from <= to) && steps < shortest) {
                shortest = steps;
                stretch = from <= to ? indexRange(from, steps + 1)
                                     : united(indexRange(0, to + 1), indexRange(from, count - from));
            }
        }
    }
    return state.selection.united(Selection::ofCorners(united(stretch, {corner.index}), road));
}

} // namespace

std::unique_ptr<Drag> SelectTool::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    Document& document = context().document;
    const bool adds = addsToSelection(modifiers);
    if (const std::optional<Handle> handle = handleAt(context(), pixel); handle && !adds) {
        return dragHandle(context(), *handle);
    }
    if (const std::optional<Item> corner = context().cornerAt(pixel);
        corner && !objectHandleAt(document, context().sight(), pixel)) {
        return dragCorner(*corner, modifiers);
    }
    if (std::unique_ptr<Drag> drag = pressGroundPoint(context(), pixel, modifiers)) {
        return drag;
    }
    if (std::unique_ptr<Drag> drag =
            objectHandleAt(document, context().sight(), pixel) ? nullptr : pressTimingLine(context(), pixel)) {
        return drag;
    }
    if (std::unique_ptr<Drag> drag = pressObject(document, context().sight(), pixel, modifiers)) {
        return drag;
    }
    return pressGround(pixel, adds);
}

std::unique_ptr<Drag> SelectTool::pressGround(const QPointF& pixel, bool adds) {
    Document& document = context().document;
    const std::optional<RoadPoint> point = context().roadAt(pixel);
    if (point && !adds) {
        return dragNewCorner(*point);
    }
    if (!point && context().isOnReadyMadePitLane(pixel)) {
        emit document.notice(tr("This pit lane is ready-made. To reshape it: Track ▸ Turn Pit Lane into a Branch"));
    }
    const std::optional<RunoffHit> runoff = point ? std::nullopt : runoffAt(context(), pixel);
    std::function<void()> selectStretch;
    if (point || runoff) {
        selectStretch = [&document, adds, corner = point ? cornerItem(point->corner, point->road) : runoff->corner] {
            document.select(adds ? stretchedTo(document.state(), corner) : Selection(corner));
        };
    }
    if (runoff && runoff->onEdge && !adds) {
        return dragRunoffEdge(context(), *runoff, selectStretch);
    }
    return std::make_unique<BoxDrag>(
        document, pixel, adds, [this](const QRectF& box) { return itemsInBox(context(), box); }, selectStretch);
}

void SelectTool::paint(QPainter& painter, const std::optional<QPointF>& hover) const {
    for (const Handle& handle : handlesOf(context())) {
        paintHandle(painter, handle);
    }
    if (!hover) {
        return;
    }
    if (const std::optional<Handle> handle = handleAt(context(), *hover)) {
        labelHandle(painter, context().document.layout(), *handle);
    } else if (context().cornerAt(*hover)) {
        paintTarget(painter, *hover);
    } else if (timingLineAt(context(), *hover)) {
        drawPointerLabel(painter, *hover, tr("Drag along the road"));
    } else if (!paintGroundTarget(painter, context(), *hover) && !paintObjectTarget(painter, context(), *hover) &&
               !paintTarget(painter, *hover)) {
        if (const std::optional<RunoffHit> runoff = runoffAt(context(), *hover)) {
            paintRunoffTarget(painter, context(), *runoff, *hover);
        }
    }
}

QString SelectTool::hint() const {
    const Selection& selection = context().document.selection();
    if (selection.cornerCount() > 1) {
        return tr("Drag these corners, or set their stretch in the inspector. Shift+click the road to lengthen it.");
    }
    if (selection.cornerCount() == 1) {
        return tr("Drag the handles for width, bank and radius. Right-click for a straight, a bank, a gravel trap or a "
                  "stunt. "
                  "Shift+click the road to select up to there.");
    }
    if (!selection.objects().empty()) {
        return objectHint();
    }
    if (!selection.timingLines().empty()) {
        return selection.timingLines().front() == 0
                   ? tr("Drag the tag to move the start line. Delete lets Camber choose its place.")
                   : tr("Drag the tag to move the sector line. Delete removes it.");
    }
    if (!selection.groundPoints().empty()) {
        return groundPointHint();
    }
    return isOnLand(context().document.layout())
               ? tr("Ctrl+R drives. Drag a corner or the run-off's edge. Click the road to add a corner. "
                    "Right-click for a straight, a bank or a gravel trap.")
               : tr("Press Ctrl+R to drive. Drag a corner to move it, or click the road to add one.");
}

} // namespace camber::editor
