#include "editor/tools/select_tool.hpp"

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
    if (const std::optional<RoadPoint> point = context().roadAt(pixel); point && !adds) {
        return dragNewCorner(*point);
    }
    return std::make_unique<BoxDrag>(context().document, pixel, adds, [this](const QRectF& box) {
        return cornersInBox(context().document.layout(), box,
                            [this](std::size_t corner) { return context().pixelOfCorner(corner); });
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
    } else {
        paintTarget(painter, *hover);
    }
}

QString SelectTool::hint() const {
    switch (context().document.selection().corners().size()) {
    case 0:
        return tr("Press Ctrl+R to drive. Drag a corner to move it, or click the road to add one.");
    case 1:
        return tr("Drag the handles for width, bank and radius. Ctrl+R drives from here.");
    default:
        return tr("Drag, or press the arrow keys, to move these corners. Shift+click adds or removes one.");
    }
}

} // namespace camber::editor
