#include "editor/tools/object_marks.hpp"

#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/object_handles.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kSmallestObjectPixels = 2.5;
/// One of the user's that is smaller than this has a ring too, so that it can be found.
constexpr double kRingedObjectPixels = 7.0;
constexpr std::size_t kMaxOutlines = 500;

QSizeF sizeOnPlan(const PlanCamera& camera, const StandingObject& object) {
    const glm::dvec3 size = camera.scale * object.scale * glm::dvec3(object.box.high - object.box.low);
    return QSizeF(size.x, size.z).expandedTo({kSmallestObjectPixels, kSmallestObjectPixels});
}

QPointF middleOnPlan(const PlanCamera& camera, const StandingObject& object) {
    return camera.pixelOf(object.placed((object.box.low + object.box.high) / 2.0F));
}

bool isOnPlan(const PlanCamera& camera, const StandingObject& object) {
    const QSizeF size = sizeOnPlan(camera, object);
    const double margin = size.width() + size.height();
    return camera.viewport().adjusted(-margin, -margin, margin, margin).contains(middleOnPlan(camera, object));
}

void paintObjectHandle(QPainter& painter, const PlanCamera& camera, const ObjectHandle& handle) {
    const QPointF centre = camera.pixelOf(handle.place);
    painter.setPen(QPen(theme().accent, 1.0, Qt::DotLine));
    painter.drawLine(camera.pixelOf(handle.root), centre);
    painter.save();
    painter.translate(centre);
    painter.setPen(QPen(theme().accent, 1.5));
    painter.setBrush(theme().paper);
    painter.drawEllipse(QPointF(), 8.0, 8.0);
    painter.rotate(-QLineF(camera.pixelOf(handle.root), centre).angle());
    if (handle.kind == ObjectHandleKind::Turn) {
        painter.drawArc(QRectF(-4.0, -4.0, 8.0, 8.0), 30 * 16, 280 * 16);
        painter.drawPolyline(QPolygonF{{4.2, -5.0}, {3.8, -1.6}, {0.6, -2.2}});
    } else if (handle.kind == ObjectHandleKind::Size) {
        painter.drawRect(QRectF(-4.0, -4.0, 8.0, 8.0));
        painter.fillRect(QRectF(-4.0, 0.0, 4.0, 4.0), theme().accent);
    } else {
        painter.setPen(QPen(theme().accent, 2.8, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(QPolygonF{{-4.2, 0.0}, {0.0, 0.0}, {4.2, 0.0}});
    }
    painter.restore();
}

} // namespace

void paintObject(QPainter& painter, const PlanCamera& camera, const StandingObject& object, ViewsFromAbove& views) {
    if (!isOnPlan(camera, object)) {
        return;
    }
    const QSizeF size = sizeOnPlan(camera, object);
    const QTransform before = painter.transform();
    painter.translate(middleOnPlan(camera, object));
    painter.setTransform(QTransform().rotateRadians(-object.yaw), true);
    const double pixels = std::max(size.width(), size.height()) * painter.device()->devicePixelRatioF();
    painter.drawImage(QRectF(QPointF(-size.width(), -size.height()) / 2.0, size), views.of(object.model, pixels));
    painter.setTransform(before);
}

void paintObjectOutline(QPainter& painter, const PlanCamera& camera, const StandingObject& object) {
    const QSizeF size = sizeOnPlan(camera, object);
    painter.setBrush(Qt::NoBrush);
    if (std::max(size.width(), size.height()) < kRingedObjectPixels) {
        painter.drawEllipse(middleOnPlan(camera, object), kRingedObjectPixels / 2.0, kRingedObjectPixels / 2.0);
        return;
    }
    QPolygonF outline;
    for (const glm::dvec3& corner : object.footprint()) {
        outline.append(camera.pixelOf(corner));
    }
    painter.drawPolygon(outline);
}

void paintObjects(QPainter& painter, const ToolContext& context) {
    const ObjectMap& map = context.document.objects();
    const PlanCamera& camera = context.camera;
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    std::size_t outlines = 0;
    for (std::size_t line = 0; line < map.lineCount(); ++line) {
        const bool selected = context.document.selection().contains(objectItem(line));
        painter.setPen(selected ? QPen(theme().accent, 2.0) : QPen(theme().faintInk, 1.0));
        QPointF last(-100.0, -100.0);
        for (const StandingObject& object : map.copiesOf(line)) {
            const QPointF middle = camera.pixelOf(object.position);
            if ((middle - last).manhattanLength() < kSmallestObjectPixels || !isOnPlan(camera, object)) {
                continue;
            }
            last = middle;
            paintObject(painter, camera, object, context.views);
            if (++outlines <= kMaxOutlines || (selected && &object == &map.copiesOf(line).front())) {
                paintObjectOutline(painter, camera, object);
            }
        }
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    for (const ObjectHandle& handle : objectHandlesOf(context.document, context.sight())) {
        paintObjectHandle(painter, camera, handle);
    }
}

bool paintObjectTarget(QPainter& painter, const ToolContext& context, const QPointF& hover) {
    if (const std::optional<ObjectHandle> handle = objectHandleAt(context.document, context.sight(), hover)) {
        const bool repeats = handle->kind == ObjectHandleKind::Repeat;
        drawPointerLabel(painter, hover, repeats ? QObject::tr("Repeat along the road") : nameOf(handle->kind));
        return true;
    }
    const std::optional<PickedObject> picked = objectAtPixel(context.document, context.sight(), hover);
    if (picked) {
        painter.setPen(QPen(theme().accent, 2.0));
        paintObjectOutline(painter, context.camera, context.document.objects().copiesOf(picked->line)[picked->copy]);
    }
    return picked.has_value();
}

} // namespace camber::editor
