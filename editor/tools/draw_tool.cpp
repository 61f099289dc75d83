#include "editor/tools/draw_tool.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/distances.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/stroke.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/measures.hpp"
#include "editor/tools/stroke_drag.hpp"
#include "game/view/hud/style.hpp"

#include <QGuiApplication>

namespace camber::editor {
namespace {

constexpr double kClosingPixels = 14.0;
/// The preview is built at each move of the pointer, so a longer road gives only its last corners to it.
constexpr std::size_t kMaxPreviewedCorners = 64;

SpanShape shapeFor(Qt::KeyboardModifiers modifiers) {
    return modifiers.testFlag(Qt::ShiftModifier) ? SpanShape::Straight : SpanShape::Curved;
}

} // namespace

std::unique_ptr<Drag> DrawTool::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    const SpanShape shape = shapeFor(modifiers);
    if (closesAt(pixel)) {
        return dragCorner(cornerItem(0), Qt::NoModifier, [this, shape] {
            editAndFinishLap(tr("Close Lap"), [shape](EditState& state) { drawSpanToStart(state, shape); });
        });
    }
    // A drag from the last corner carries the road on.
    const std::optional<Item> corner = context().cornerAt(pixel);
    if (corner && *corner != cornerItem(context().document.layout().corners.size() - 1)) {
        return dragCorner(*corner, modifiers);
    }
    return std::make_unique<StrokeDrag>(
        pixel, [this, pixel, shape] { addCorner(pixel, shape); },
        [this](const QPolygonF& pixels) { addStroke(pixels); });
}

bool DrawTool::canClose() const {
    const Layout& layout = context().document.layout();
    return !layout.closed && layout.corners.size() >= 3;
}

bool DrawTool::closesAt(const QPointF& pixel) const {
    return canClose() && pixelsBetween(pixel, context().pixelOfCorner(0)) <= kClosingPixels;
}

void DrawTool::addCorner(const QPointF& pixel, SpanShape shape) {
    Document& document = context().document;
    if (const std::optional<Item> corner = context().cornerAt(pixel)) {
        document.select(Selection(*corner));
    } else if (!isLap(document.layout())) {
        document.edit(tr("Add Corner"),
                      [&](EditState& state) { drawSpanTo(state, context().snappedPlaceOf(pixel), shape); });
    } else if (const std::optional<RoadPoint> point = context().roadAt(pixel)) {
        document.edit(tr("Insert Corner"), [&](EditState& state) { insertCorner(state, *point); });
    } else {
        emit document.notice(tr("The lap is closed; click the road to add a corner, or redraw a stretch of it"));
    }
}

void DrawTool::addStroke(const QPolygonF& pixels) {
    Document& document = context().document;
    const Stroke stroke = strokeOf(pixels, context().camera);
    const std::optional<RoadPoint> from = context().roadAt(pixels.front());
    const std::optional<RoadPoint> to = context().roadAt(pixels.back());
    const bool lap = isLap(document.layout());
    if (from && to && from->road == to->road &&
        (lap || context().cornerAt(pixels.front()) != cornerItem(document.layout().corners.size() - 1))) {
        redraw(stroke, *from, *to);
    } else if (lap) {
        emit document.notice(tr("The lap is closed; start and end on the road to redraw a stretch of it"));
    } else {
        editAndFinishLap(tr("Draw"), [&](EditState& state) { extendRoad(state, stroke); });
    }
}

void DrawTool::redraw(const Stroke& stroke, const RoadPoint& from, const RoadPoint& to) {
    Document& document = context().document;
    bool startStays = true;
    const auto edit = [&](EditState& state) {
        editRoad(state, from.road, [&](EditState& road) { redrawRoad(road, stroke, from, to); });
        startStays = from.road > 0 || keepStartLine(state.layout, document.dressedRoad());
    };
    if (document.edit(tr("Redraw"), edit) && !startStays) {
        emit document.notice(tr("The start line was on that stretch, so it has moved. Track ▸ Start Here places it."));
    }
}

void DrawTool::editAndFinishLap(const QString& name, const Edit& edit) {
    if (context().document.edit(name, edit) && isLap(context().document.layout())) {
        emit finished();
    }
}

void DrawTool::paint(QPainter& painter, const std::optional<QPointF>& hover) const {
    const Layout& layout = context().document.layout();
    if (isLap(layout)) {
        if (hover) {
            paintTarget(painter, *hover);
        }
        return;
    }
    if (canClose()) {
        painter.setPen(QPen(theme().accent, 2.0));
        painter.setBrush(faded(theme().accent, hover && closesAt(*hover) ? 0.5F : 0.15F));
        painter.drawEllipse(context().pixelOfCorner(0), kClosingPixels, kClosingPixels);
    }
    if (hover && !layout.corners.empty()) {
        paintNextSpan(painter, *hover);
    }
}

void DrawTool::paintNextSpan(QPainter& painter, const QPointF& hover) const {
    const std::vector<Corner>& corners = context().document.layout().corners;
    const std::size_t count = std::min(corners.size(), kMaxPreviewedCorners);
    EditState next = {defaultsOfRoad(context().document.layout(), 0)};
    next.layout.corners.assign(corners.end() - count, corners.end());
    const SpanShape shape = shapeFor(QGuiApplication::queryKeyboardModifiers());
    if (closesAt(hover) && count == corners.size()) {
        drawSpanToStart(next, shape);
    } else if (closesAt(hover) || !context().cornerAt(hover)) {
        drawSpanTo(next, closesAt(hover) ? corners.front().position : context().snappedPlaceOf(hover), shape);
    } else {
        return;
    }
    const BuiltRoad road(next.layout, {.level = kDefaultLevel, .roadOnly = true});
    if (!road.exists()) {
        return;
    }
    // The span before bends to meet the new one.
    QPolygonF line;
    for (std::size_t row = road.rowOf(std::max<std::size_t>(count, 2) - 2); row < road.track().rowCount(); ++row) {
        line.append(context().camera.pixelOf(road.centre(row)));
    }
    painter.setPen(QPen(theme().accent, 1.5, Qt::DashLine));
    painter.drawPolyline(line);
    paintMeasures(painter, context().camera, next.layout, road, count - 1);
}

QString DrawTool::hint() const {
    if (isLap(context().document.layout())) {
        return tr("Drag from the road back to the road to redraw that stretch. For a second road, press B.");
    }
    if (context().document.layout().corners.empty()) {
        return tr("Click the first corner, or drag to draw freehand.");
    }
    return canClose() ? tr("Shift+click for a straight. Click the first corner to close the lap; Enter leaves it open.")
                      : tr("Click the next corner, Shift+click for a straight, or drag to draw freehand.");
}

} // namespace camber::editor
