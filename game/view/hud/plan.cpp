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
    const std::size_t stride = track.stepCount() / kMaxPlanStrokes + 1;
    for (std::size_t row = 0; row < track.stepCount(); row += stride) {
        const glm::vec3& from = track.centre(row);
        const glm::vec3& to = track.centre(std::min(row + stride, track.stepCount()));
        strokes_.push_back({{from.x, from.z}, {to.x, to.z}, from.y, track.spanOfStep(row)});
        points << strokes_.back().from << strokes_.back().to;
    }
    const QRectF extent = points.boundingRect();
    scale_ = std::min(box.width() / std::max(extent.width(), 1.0), box.height() / std::max(extent.height(), 1.0));
    shift_ = box.center() - extent.center() * scale_;
    for (Stroke& stroke : strokes_) {
        stroke.from = stroke.from * scale_ + shift_;
        stroke.to = stroke.to * scale_ + shift_;
    }
    std::stable_sort(strokes_.begin(), strokes_.end(),
                     [](const Stroke& one, const Stroke& other) { return one.height < other.height; });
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
        draw(stroke, kInk, 1.9 * lineWidth);
    }
    for (const Stroke& stroke : strokes_) {
        if (stroke.span.gap) {
            draw(stroke, kBad, 0.45 * lineWidth);
        } else {
            draw(stroke, planColourOf(stroke.span.surface), lineWidth);
        }
    }
}

} // namespace camber
