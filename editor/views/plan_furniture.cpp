#include "editor/views/plan_furniture.hpp"

#include "editor/document/display_text.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "game/view/hud/style.hpp"

namespace camber::editor {
namespace {

constexpr double kFurnitureMarginPixels = 14.0;

void paintGridLines(QPainter& painter, const PlanCamera& camera, double interval, const QColor& colour) {
    const glm::dvec3 first = glm::ceil(camera.placeOf({0.0, 0.0}) / interval) * interval;
    const QPointF start = camera.pixelOf(first);
    const QSize size = camera.size.toSize();
    const double spacing = interval * camera.scale;
    for (int line = 0; start.x() + line * spacing < size.width(); ++line) {
        painter.fillRect(static_cast<int>(start.x() + line * spacing), 0, 1, size.height(), colour);
    }
    for (int line = 0; start.y() + line * spacing < size.height(); ++line) {
        painter.fillRect(0, static_cast<int>(start.y() + line * spacing), size.width(), 1, colour);
    }
}

} // namespace

void paintGrid(QPainter& painter, const PlanCamera& camera) {
    const double interval = camera.gridSpacing();
    painter.fillRect(camera.viewport(), theme().paper);
    paintGridLines(painter, camera, interval, theme().grid);
    paintGridLines(painter, camera, std::pow(10.0, std::ceil(std::log10(interval * 1.5))), theme().majorGrid);
}

void paintGridOverLand(QPainter& painter, const PlanCamera& camera) {
    paintGridLines(painter, camera, camera.gridSpacing(), faded(theme().ink, 0.07F));
}

QRectF paintScaleBar(QPainter& painter, const PlanCamera& camera, double contourMetres) {
    const double metres = niceInterval(60.0 / camera.scale);
    const QPointF left(kFurnitureMarginPixels, camera.size.height() - kFurnitureMarginPixels);
    const QPointF right = left + QPointF(metres * camera.scale, 0.0);
    const QPointF tick(0.0, 6.0);
    QRectF taken = QRectF(left - tick, right);
    taken |= drawLabel(painter, (left + right) / 2.0 - tick / 2.0, Qt::AlignBottom, lengthText(metres), theme().ink);
    painter.setPen(QPen(theme().ink, 1.5));
    painter.drawPolyline(QPolygonF{left - tick, left, right, right - tick});
    if (contourMetres > 0.0) {
        taken |= drawLabel(painter, right + QPointF(10.0, -3.0), Qt::AlignLeft | Qt::AlignBottom,
                           QObject::tr("Contours every %1").arg(lengthText(contourMetres)), theme().faintInk);
    }
    return taken;
}

QRectF paintLegend(QPainter& painter, const PlanCamera& camera, const Legend& legend) {
    constexpr int kSwatches = 25;
    constexpr int kSwatchPixels = 7;
    const QPoint end =
        (camera.viewport().bottomRight() - QPointF(kFurnitureMarginPixels, kFurnitureMarginPixels + 6.0)).toPoint();
    const QPoint start = end - QPoint(kSwatches * kSwatchPixels, 0);
    for (int swatch = 0; swatch < kSwatches; ++swatch) {
        painter.fillRect(start.x() + swatch * kSwatchPixels, start.y(), kSwatchPixels, 8,
                         heatColour(swatch / (kSwatches - 1.0)));
    }
    const QRectF cool =
        drawLabel(painter, start - QPointF(6.0, 1.0), Qt::AlignLeft | Qt::AlignBottom, legend.cool, theme().ink);
    drawLabel(painter, end + QPointF(6.0, -1.0), Qt::AlignRight | Qt::AlignBottom, legend.hot, theme().ink);
    const QRectF top = legend.title.isEmpty() ? cool
                                              : drawLabel(painter, cool.topLeft(), Qt::AlignLeft | Qt::AlignBottom,
                                                          legend.title, theme().ink);
    return {top.topLeft(), camera.viewport().bottomRight()};
}

void paintWelcome(QPainter& painter, const PlanCamera& camera) {
    const QPointF middle = camera.viewport().center() - QPointF(0.0, 30.0);
    drawLabel(painter, middle, Qt::AlignTop,
              QObject::tr("Click where the corners go, then click the first one again.\n"
                          "Shift+click makes a straight.\n"
                          "Or hold the button down and draw the whole lap.\n"
                          "Then press Ctrl+R to drive it."),
              theme().ink);
    drawLabel(
        painter, middle + QPointF(0.0, 6.0 * painter.fontMetrics().lineSpacing()), Qt::AlignTop,
        QObject::tr("To start from something: File ▸ Open Sample,\nor drop a track, a GPS recording or a map here."),
        theme().faintInk);
    painter.save();
    QFont title = painter.font();
    title.setPointSizeF(title.pointSizeF() * 2.0);
    painter.setFont(title);
    drawLabel(painter, middle - QPointF(0.0, 10.0), Qt::AlignBottom, QObject::tr("Sketch a circuit"), theme().ink);
    painter.restore();
}

} // namespace camber::editor
