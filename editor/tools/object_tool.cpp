#include "editor/tools/object_tool.hpp"

#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/object_handles.hpp"
#include "editor/tools/object_marks.hpp"

namespace camber::editor {

std::unique_ptr<Drag> ObjectTool::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    if (std::unique_ptr<Drag> drag = pressObject(context().document, context().sight(), pixel, modifiers)) {
        return drag;
    }
    return dragNewObject(context().document, context().sight(), pixel, model_);
}

void ObjectTool::paint(QPainter& painter, const std::optional<QPointF>& hover) const {
    if (!hover || paintObjectTarget(painter, context(), *hover)) {
        return;
    }
    if (const std::optional<ObjectLine> line = newObjectAt(context().document, context().sight(), *hover, model_)) {
        for (const StandingObject& object : context().document.objects().place(*line)) {
            painter.setOpacity(0.7);
            paintObject(painter, context().camera, object, context().views);
            painter.setOpacity(1.0);
            painter.setPen(QPen(theme().accent, 1.0, Qt::DashLine));
            paintObjectOutline(painter, context().camera, object);
        }
    }
}

QString ObjectTool::hint() const {
    return context().document.road().exists()
               ? tr("Click to place the chosen object, here or in 3D. Drag along the road for a row. Esc when done.")
               : tr("Objects stand by the road, so draw some road first.");
}

} // namespace camber::editor
