#include "editor/tools/select_tool.hpp"

#include "editor/tools/handles.hpp"

namespace camber::editor {

std::unique_ptr<Drag> SelectTool::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    const bool adds = addsToSelection(modifiers);
    if (const std::optional<Handle> handle = handleAt(canvas(), pixel); handle && !adds) {
        return dragHandle(canvas(), *handle);
    }
    if (const std::optional<std::size_t> corner = canvas().cornerAt(pixel)) {
        return dragCorner(*corner, modifiers);
    }
    if (const std::optional<RoadPoint> point = canvas().roadAt(pixel); point && !adds) {
        return dragNewCorner(*point);
    }
    return std::make_unique<BoxDrag>(canvas().document, pixel, adds,
                                     [this](std::size_t corner) { return canvas().pixelOfCorner(corner); });
}

void SelectTool::paint(QPainter& painter, const std::optional<QPointF>& hover) const {
    for (const Handle& handle : handlesOf(canvas())) {
        paintHandle(painter, handle);
    }
    if (!hover) {
        return;
    }
    if (const std::optional<Handle> handle = handleAt(canvas(), *hover)) {
        labelHandle(painter, canvas().document.layout(), *handle);
    } else {
        paintTarget(painter, *hover);
    }
}

QString SelectTool::hint() const {
    switch (canvas().document.selection().size()) {
    case 0:
        return tr("Press Ctrl+R to drive. Drag a corner to move it, or click the road to add one.");
    case 1:
        return tr("Drag the handles for width, bank and radius. Ctrl+R drives from here.");
    default:
        return tr("Drag, or press the arrow keys, to move these corners. Shift+click adds or removes one.");
    }
}

} // namespace camber::editor
