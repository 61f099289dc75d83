#include "editor/tools/tool.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"

namespace camber::editor {

std::unique_ptr<Drag> Tool::dragCorner(std::size_t corner, Qt::KeyboardModifiers modifiers,
                                       std::function<void()> clicked) const {
    Document& document = canvas_.document;
    pickCorner(document, corner, modifiers);
    const auto move = [this, corner](Draft& draft, const QPointF& travel) {
        moveAlong(draft, draft.layout.corners[corner].position, travel);
    };
    return std::make_unique<EditDrag>(document, tr("Move"), move,
                                      clicked ? std::move(clicked) : selectOnClick(document, corner, modifiers));
}

std::unique_ptr<Drag> Tool::dragNewCorner(const RoadPoint& point) const {
    const auto insert = [this, point](Draft& draft, const QPointF& travel) {
        insertCorner(draft, point);
        moveAlong(draft, draft.layout.corners[point.corner + 1].position, travel);
    };
    std::unique_ptr<Drag> drag = std::make_unique<EditDrag>(canvas_.document, tr("Insert Corner"), insert);
    drag->move({});
    return drag;
}

void Tool::moveAlong(Draft& draft, const glm::dvec3& grabbed, const QPointF& travel) const {
    const glm::dvec3 target = grabbed + glm::dvec3(travel.x(), 0.0, travel.y()) / canvas_.camera.scale;
    moveSelected(draft, canvas_.snapped(target) - grabbed);
}

void Tool::paintTarget(QPainter& painter, const QPointF& hover) const {
    painter.setPen(QPen(theme().accent, 2.0));
    if (const std::optional<std::size_t> corner = canvas_.cornerAt(hover)) {
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(canvas_.pixelOfCorner(*corner), kPickPixels, kPickPixels);
    } else if (const std::optional<RoadPoint> point = canvas_.roadAt(hover)) {
        const QPointF centre = canvas_.camera.pixelOf(point->position);
        painter.setBrush(theme().paper);
        painter.drawEllipse(centre, 7.0, 7.0);
        painter.drawLine(centre - QPointF(3.0, 0.0), centre + QPointF(3.0, 0.0));
        painter.drawLine(centre - QPointF(0.0, 3.0), centre + QPointF(0.0, 3.0));
    }
}

} // namespace camber::editor
