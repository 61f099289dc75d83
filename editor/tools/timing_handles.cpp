#include "editor/tools/timing_handles.hpp"

#include "editor/document/roadside.hpp"
#include "editor/document/timing_edits.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"

#include <QGuiApplication>

#include <algorithm>

namespace camber::editor {
namespace {

/// From the road's edge to a tag, which leaves room for a corner's dot and its width handle.
constexpr double kTagGapPixels = 20.0;

QRectF tagBeside(const PlanCamera& camera, const Track& lap, double distance, const QString& text) {
    const SideSlice slice = sideSliceAt(lap, distance, kLeftSide);
    const QFontMetricsF font(QGuiApplication::font());
    QRectF tag(0.0, 0.0, font.horizontalAdvance(text) + 12.0, font.height() + 4.0);
    const QPointF outward = onPlan(slice.outward);
    const double half = (std::abs(outward.x()) * tag.width() + std::abs(outward.y()) * tag.height()) / 2.0;
    tag.moveCenter(camera.pixelOf(slice.edge) + (kTagGapPixels + half) * outward);
    return tag;
}

} // namespace

QString timingLineName(std::size_t line) {
    return line == 0 ? QObject::tr("Start") : QObject::tr("Sector %1").arg(line + 1);
}

QRectF timingTagOf(const ToolContext& context, std::size_t line) {
    const Track& lap = context.document.road().track();
    return tagBeside(context.camera, lap, timingLinesOf(lap)[line], timingLineName(line));
}

std::optional<std::size_t> timingLineAt(const ToolContext& context, const QPointF& pixel) {
    const BuiltRoad& road = context.document.road();
    for (std::size_t line = road.exists() ? timingLinesOf(road.track()).size() : 0; line-- > 0;) {
        if (timingTagOf(context, line).contains(pixel)) {
            return line;
        }
    }
    return std::nullopt;
}

std::unique_ptr<Drag> pressTimingLine(ToolContext& context, const QPointF& pixel) {
    const std::optional<std::size_t> pressed = timingLineAt(context, pixel);
    if (!pressed) {
        return nullptr;
    }
    context.document.select(Selection(timingLineItem(*pressed)));
    const auto move = [&context, line = *pressed, lap = context.document.road()](EditState& state,
                                                                                 const QPointF& travel) {
        const glm::dvec3 start = lap.pointAt(timingLinesOf(lap.track())[line]).position;
        const double distance =
            distanceNearest(lap.track(), context.camera.placeOf(context.camera.pixelOf(start) + travel));
        moveTimingLine(state, lap.track(), line, roundedTo(distance, context.snapping ? 10.0 : 1.0));
    };
    return std::make_unique<EditDrag>(context.document, QObject::tr("Move Timing Line"), move);
}

void paintTimingLines(QPainter& painter, const ToolContext& context) {
    const Track& lap = context.document.road().track();
    const std::vector<double> lines = timingLinesOf(lap);
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const bool selected = context.document.selection().contains(timingLineItem(line));
        const QColor colour = selected ? theme().accent : theme().timing;
        const QRectF tag = timingTagOf(context, line);
        const QPointF left = context.camera.pixelOf(sideSliceAt(lap, lines[line], kLeftSide).edge);
        const SideSlice right = sideSliceAt(lap, lines[line], kRightSide);
        painter.setPen(QPen(colour, 1.0));
        painter.drawLine(tag.center(), left);
        if (line > 0) {
            painter.setPen(QPen(colour, 3.0));
            painter.drawLine(left - 3.0 * onPlan(right.outward),
                             context.camera.pixelOf(right.edge) + 3.0 * onPlan(right.outward));
        }
        painter.setPen(QPen(colour, 1.0));
        painter.setBrush(selected ? colour : theme().paper);
        painter.drawRoundedRect(tag, 4.0, 4.0);
        painter.setPen(selected ? theme().paper : colour);
        painter.drawText(tag, Qt::AlignCenter, timingLineName(line));
    }
}

} // namespace camber::editor
