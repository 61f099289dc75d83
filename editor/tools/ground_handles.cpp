#include "editor/tools/ground_handles.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/ground_edits.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "trackformat/limits.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kGroundHandleOffsetPixels = 24.0;
/// A drag of this far changes a point's height by its radius, which is as steep as anyone wants a hill.
constexpr double kPixelsPerRadiusOfHeight = 200.0;
constexpr double kClickedHillHeightPerRadius = 0.25;
/// More would hide the land.
constexpr std::size_t kMaxSpotHeights = 40;
/// Qt takes long to dash a circle that is far larger than the screen.
constexpr double kMaxReachPixels = 4000.0;

enum class GroundHandle : std::uint8_t { Height, Radius };

std::optional<std::size_t> loneSelectedPoint(const ToolContext& context) {
    const Selection& selection = context.document.selection();
    return selection.groundPoints().size() == 1 && selection.cornerCount() == 0
               ? std::optional(selection.groundPoints().front())
               : std::nullopt;
}

std::optional<GroundHandle> groundHandleAt(const ToolContext& context, const QPointF& pixel) {
    const std::optional<std::size_t> index = loneSelectedPoint(context);
    if (!index) {
        return std::nullopt;
    }
    const GroundPoint& point = context.document.layout().groundPoints[*index];
    if (pixelsBetween(pixel, heightHandleOf(context.camera, point)) <= kPickPixels) {
        return GroundHandle::Height;
    }
    return pixelsBetween(pixel, radiusHandleOf(context.camera, point)) <= kPickPixels
               ? std::optional(GroundHandle::Radius)
               : std::nullopt;
}

void dragHeight(GroundPoint& point, const QPointF& travel, bool snapping) {
    point.position.y =
        roundedTo(point.position.y - point.radius * travel.y() / kPixelsPerRadiusOfHeight, snapping ? 1.0 : 0.1);
}

std::unique_ptr<Drag> dragGroundHandle(ToolContext& context, std::size_t index, GroundHandle handle) {
    const auto change = [&context, index, handle](EditState& state, const QPointF& travel) {
        GroundPoint& point = state.layout.groundPoints[index];
        if (handle == GroundHandle::Height) {
            dragHeight(point, travel, context.snapping);
        } else {
            point.radius =
                std::clamp(roundedTo(point.radius + travel.x() / context.camera.scale, context.snapping ? 5.0 : 1.0),
                           kMinGroundRadiusMetres, kMaxGroundRadiusMetres);
        }
    };
    return std::make_unique<EditDrag>(
        context.document, handle == GroundHandle::Height ? QObject::tr("Set Height") : QObject::tr("Set Radius"),
        change);
}

void paintGroundMark(QPainter& painter, const QPointF& centre, bool selected) {
    const double size = selected ? 1.25 : 1.0;
    painter.setPen(QPen(selected ? QColor(Qt::white) : theme().paper, 1.2));
    painter.setBrush(selected ? theme().accent : theme().groundPoint);
    painter.drawPolygon(QPolygonF{centre + size * QPointF(0.0, -7.0), centre + size * QPointF(6.5, 4.5),
                                  centre + size * QPointF(-6.5, 4.5)});
}

/// A disc with two arrowheads, which point along `way` and against it.
void paintArrowHandle(QPainter& painter, const QPointF& centre, const QPointF& way) {
    painter.setPen(QPen(theme().accent, 1.5));
    painter.setBrush(theme().paper);
    painter.drawEllipse(centre, 8.5, 8.5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    const QPointF aside(-way.y(), way.x());
    for (const QPointF& ahead : {way, -way}) {
        painter.drawPolygon(
            QPolygonF{centre + 6.0 * ahead, centre + 1.2 * ahead + 3.8 * aside, centre + 1.2 * ahead - 3.8 * aside});
    }
}

} // namespace

std::unique_ptr<Drag> pressGroundPoint(ToolContext& context, const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    const std::optional<GroundHandle> handle = groundHandleAt(context, pixel);
    if (handle && !addsToSelection(modifiers)) {
        return dragGroundHandle(context, context.document.selection().groundPoints().front(), *handle);
    }
    const std::optional<std::size_t> pressed = context.groundPointAt(pixel);
    if (!pressed) {
        return nullptr;
    }
    pickItem(context.document, groundPointItem(*pressed), modifiers);
    const auto move = [&context, index = *pressed](EditState& state, const QPointF& travel) {
        moveSelected(state, context.offsetOfDrag(state.layout.groundPoints[index].position, travel));
    };
    return std::make_unique<EditDrag>(context.document, QObject::tr("Move"), move,
                                      selectOnClick(context.document, groundPointItem(*pressed), modifiers));
}

std::unique_ptr<Drag> dragNewGroundPoint(ToolContext& context, const GroundPoint& point) {
    const auto add = [&context, point](EditState& state, const QPointF& travel) {
        addGroundPoint(state, point);
        dragHeight(state.layout.groundPoints.back(), travel, context.snapping);
    };
    const QString name = QObject::tr("Add Ground Point");
    return std::make_unique<EditDrag>(context.document, name, add, [&context, name, add] {
        context.document.edit(name, [&add](EditState& state) {
            add(state, {0.0, -kClickedHillHeightPerRadius * kPixelsPerRadiusOfHeight});
        });
    });
}

void paintGroundPoints(QPainter& painter, const ToolContext& context) {
    const PlanCamera& camera = context.camera;
    const std::vector<GroundPoint>& points = context.document.layout().groundPoints;
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (const QPointF centre = camera.pixelOf(points[index].position); camera.viewport().contains(centre)) {
            const bool selected = context.document.selection().contains(groundPointItem(index));
            paintGroundMark(painter, centre, selected);
            if (!selected && points.size() <= kMaxSpotHeights) {
                painter.setPen(theme().groundPoint);
                painter.drawText(centre + QPointF(9.0, 4.0),
                                 QObject::tr("%1 m").arg(roundedTo(points[index].position.y, 1.0)));
            }
        }
    }
    if (const std::optional<std::size_t> index = loneSelectedPoint(context)) {
        const GroundPoint& point = points[*index];
        paintReach(painter, camera, point, theme().accent);
        const auto paintLabelled = [&](const QPointF& centre, const QPointF& way, const QString& text) {
            if (camera.viewport().contains(centre)) {
                drawLabel(painter, centre + 12.0 * way, way.x() > 0.0 ? Qt::AlignLeft : Qt::AlignBottom, text,
                          theme().accent);
                paintArrowHandle(painter, centre, way);
            }
        };
        paintLabelled(radiusHandleOf(camera, point), {1.0, 0.0}, QObject::tr("Radius %1 m").arg(point.radius));
        paintLabelled(heightHandleOf(camera, point), {0.0, -1.0}, QObject::tr("Height %1 m").arg(point.position.y));
    }
}

bool paintGroundTarget(QPainter& painter, const ToolContext& context, const QPointF& hover) {
    if (groundHandleAt(context, hover)) {
        return true;
    }
    const std::optional<std::size_t> index = context.groundPointAt(hover);
    if (index && index != loneSelectedPoint(context)) {
        paintReach(painter, context.camera, context.document.layout().groundPoints[*index], theme().accent);
    }
    return index.has_value();
}

void paintReach(QPainter& painter, const PlanCamera& camera, const GroundPoint& point, const QColor& colour) {
    if (const double radius = point.radius * camera.scale; radius < kMaxReachPixels) {
        painter.setPen(QPen(colour, 1.0, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(camera.pixelOf(point.position), radius, radius);
    }
}

QString groundPointHint() {
    return QObject::tr("Drag the triangle to move it, or the handles for height and radius. Delete removes it.");
}

QPointF heightHandleOf(const PlanCamera& camera, const GroundPoint& point) {
    return camera.pixelOf(point.position) - QPointF(0.0, kGroundHandleOffsetPixels);
}

QPointF radiusHandleOf(const PlanCamera& camera, const GroundPoint& point) {
    return camera.pixelOf(point.position) +
           QPointF(std::max(point.radius * camera.scale, kGroundHandleOffsetPixels), 0.0);
}

} // namespace camber::editor
