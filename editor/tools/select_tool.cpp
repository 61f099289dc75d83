#include "editor/tools/select_tool.hpp"

#include "editor/tools/ground_handles.hpp"
#include "editor/tools/handles.hpp"

namespace camber::editor {

std::unique_ptr<Drag> SelectTool::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    const bool adds = addsToSelection(modifiers);
    if (const std::optional<Handle> handle = handleAt(context(), pixel); handle && !adds) {
        return dragHandle(context(), *handle);
    }
    if (const std::optional<std::size_t> corner = context().cornerAt(pixel)) {
        return dragCorner(*corner, modifiers);
    }
    if (std::unique_ptr<Drag> drag = pressGroundPoint(context(), pixel, modifiers)) {
        return drag;
    }
    if (const std::optional<RoadPoint> point = context().roadAt(pixel); point && !adds) {
        return dragNewCorner(*point);
    }
    return std::make_unique<BoxDrag>(context().document, pixel, adds, [this](const QRectF& box) {
        const Layout& layout = context().document.layout();
        Selection inside =
            cornersInBox(layout, box, [this](std::size_t corner) { return context().pixelOfCorner(corner); });
        Indices points = indexRange(0, layout.groundPoints.size());
        std::erase_if(points, [&](std::size_t point) {
            return !box.contains(context().camera.pixelOf(layout.groundPoints[point].position));
        });
        inside.setGroundPoints(std::move(points));
        return inside;
    });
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
    } else if (context().cornerAt(*hover) || !paintGroundTarget(painter, context(), *hover)) {
        paintTarget(painter, *hover);
    }
}

QString SelectTool::hint() const {
    const Selection& selection = context().document.selection();
    if (selection.corners().empty() && !selection.groundPoints().empty()) {
        return groundPointHint();
    }
    switch (selection.corners().size()) {
    case 0:
        return tr("Press Ctrl+R to drive. Drag a corner to move it, or click the road to add one.");
    case 1:
        return tr("Drag the handles for width, bank and radius. Ctrl+R drives from here.");
    default:
        return tr("Drag, or press the arrow keys, to move these corners. Shift+click adds or removes one.");
    }
}

} // namespace camber::editor
