#include "editor/tools/stroke_drag.hpp"

#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"

#include <utility>

namespace camber::editor {
namespace {

constexpr double kJitterPixels = 3.5;
/// A shorter drag is a click by a hand that was already on its way.
constexpr double kMinStrokePixels = 28.0;

} // namespace

StrokeDrag::StrokeDrag(const QPointF& start, std::function<void()> clicked, std::function<void(const QPolygonF&)> drawn)
    : pixels_({start}), clicked_(std::move(clicked)), drawn_(std::move(drawn)) {}

void StrokeDrag::drop() {
    const QRectF box = pixels_.boundingRect();
    if (pixelsBetween(box.topLeft(), box.bottomRight()) < kMinStrokePixels) {
        clicked_();
    } else {
        drawn_(pixels_);
    }
}

void StrokeDrag::paint(QPainter& painter) const {
    painter.setPen(QPen(theme().accent, 3.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(pixels_);
}

Stroke strokeOf(const QPolygonF& pixels, const PlanCamera& camera) {
    Stroke stroke = {.jitter = kJitterPixels / camera.scale};
    for (const QPointF& pixel : pixels) {
        stroke.points.push_back(camera.placeOf(pixel));
    }
    return stroke;
}

} // namespace camber::editor
