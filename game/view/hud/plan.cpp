#include "game/view/hud/plan.hpp"

#include "game/view/hud/style.hpp"

#include <QPainter>

#include <algorithm>

namespace camber {
namespace {

constexpr std::size_t kMaxPlanStrokes = 600;

/// Asphalt's own colour would be lost on the dark panel.
QColor planColourOf(Surface surface) {
    return surface == Surface::Asphalt ? QColor(240, 244, 252) : QColor(propertiesOf(surface).mapColour);
}

} // namespace

TrackPlan::TrackPlan(const Track& track, const QRectF& box) {
    QPolygonF points;
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        const Track& road = track.roadAt(index);
        const std::size_t stride = road.stepCount() / kMaxPlanStrokes + 1;
        for (std::size_t row = 0; row < road.stepCount(); row += stride) {
            const glm::vec3& from = road.centre(row);
            const glm::vec3& to = road.centre(std::min(row + stride, road.stepCount()));
            strokes_.push_back({{from.x, from.z}, {to.x, to.z}, from.y, road.spanOfStep(row), index > 0});
            points << strokes_.back().from << strokes_.back().to;
        }
    }
    const QRectF extent = points.boundingRect();
    scale_ = std::min(box.width() / std::max(extent.width(), 1.0), box.height() / std::max(extent.height(), 1.0));
    shift_ = box.center() - extent.center() * scale_;
    for (Stroke& stroke : strokes_) {
        stroke.from = stroke.from * scale_ + shift_;
        stroke.to = stroke.to * scale_ + shift_;
    }
    std::ranges::stable_sort(strokes_, {},
                             [](const Stroke& stroke) { return std::pair(!stroke.isBranch, stroke.height); });
}

QPointF TrackPlan::place(const glm::vec3& position) const {
    return QPointF(position.x, position.z) * scale_ + shift_;
}

void TrackPlan::paint(QPainter& painter, double lineWidth) const {
    const auto draw = [&](const Stroke& stroke, const QColor& colour, double width) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(stroke.from, stroke.to);
    };
    for (const Stroke& stroke : strokes_) {
        draw(stroke, kInk, (stroke.isBranch ? 1.4 : 1.9) * lineWidth);
    }
    for (const Stroke& stroke : strokes_) {
        if (stroke.span.gap) {
            draw(stroke, kBad, 0.45 * lineWidth);
        } else if (stroke.isBranch) {
            draw(stroke, stroke.span.surface == Surface::Asphalt ? kGold : planColourOf(stroke.span.surface),
                 0.6 * lineWidth);
        } else {
            draw(stroke, planColourOf(stroke.span.surface), lineWidth);
        }
    }
}

} // namespace camber
