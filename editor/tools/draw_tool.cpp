#include "editor/tools/draw_tool.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/stroke.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/stroke_drag.hpp"
#include "game/view/hud/style.hpp"

namespace camber::editor {
namespace {

constexpr double kClosingPixels = 14.0;

} // namespace

std::unique_ptr<Drag> DrawTool::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    if (closesAt(pixel)) {
        return dragCorner(cornerItem(0), modifiers, [this] { editAndFinishLap(tr("Close Lap"), closeLap); });
    }
    // A drag from the last corner carries the road on.
    const std::optional<Item> corner = context().cornerAt(pixel);
    if (corner && *corner != cornerItem(context().document.layout().corners.size() - 1)) {
        return dragCorner(*corner, modifiers);
    }
    return std::make_unique<StrokeDrag>(
        pixel, [this, pixel] { addCorner(pixel); }, [this](const QPolygonF& pixels) { addStroke(pixels); });
}

bool DrawTool::canClose() const {
    const Layout& layout = context().document.layout();
    return !layout.closed && layout.corners.size() >= 3;
}

bool DrawTool::closesAt(const QPointF& pixel) const {
    return canClose() && pixelsBetween(pixel, context().pixelOfCorner(0)) <= kClosingPixels;
}

void DrawTool::addCorner(const QPointF& pixel) {
    Document& document = context().document;
    if (const std::optional<Item> corner = context().cornerAt(pixel)) {
        document.select(Selection(*corner));
    } else if (!isLap(document.layout())) {
        document.edit(tr("Add Corner"),
                      [&](EditState& state) { appendCorner(state, context().snappedPlaceOf(pixel)); });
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
        const auto redraw = [&](EditState& road) { redrawRoad(road, stroke, *from, *to); };
        document.edit(tr("Redraw"), [&](EditState& state) { editRoad(state, from->road, redraw); });
    } else if (lap) {
        emit document.notice(tr("The lap is closed; start and end on the road to redraw a stretch of it"));
    } else {
        editAndFinishLap(tr("Draw"), [&](EditState& state) { extendRoad(state, stroke); });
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
        const QPointF next =
            closesAt(*hover) ? context().pixelOfCorner(0) : context().camera.pixelOf(context().snappedPlaceOf(*hover));
        painter.setPen(QPen(theme().accent, 1.5, Qt::DashLine));
        painter.drawLine(context().pixelOfCorner(layout.corners.size() - 1), next);
    }
}

QString DrawTool::hint() const {
    if (isLap(context().document.layout())) {
        return tr("Drag from the road back to the road to redraw that stretch. For a second road, press B.");
    }
    return canClose() ? tr("Click the first corner to close the lap, or press Enter to leave the road open.")
                      : tr("Click the next corner, or drag to draw freehand.");
}

} // namespace camber::editor
