#include "editor/style/marks.hpp"

#include "editor/style/theme.hpp"
#include "game/view/hud/style.hpp"

#include <QPixmapCache>

#include <algorithm>

namespace camber::editor {
namespace {

constexpr int kDotPixels = 14;
constexpr QSizeF kMarkPixels = {16.0, 16.0};
constexpr QMarginsF kPlateMargins = {6.0, 2.0, 6.0, 2.0};
constexpr double kLabelGapPixels = 9.0;

/// Stamping a picture is several times as quick as drawing a smooth circle.
QPixmap dotPicture(bool selected, double pixelRatio) {
    const Theme& colours = theme();
    const QString key = QString("dot %1 %2 %3").arg(selected ? 1 : 0).arg(pixelRatio).arg(colours.paper.rgb());
    QPixmap dot;
    if (QPixmapCache::find(key, &dot)) {
        return dot;
    }
    dot = QPixmap(QSize(kDotPixels, kDotPixels) * pixelRatio);
    dot.setDevicePixelRatio(pixelRatio);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(selected ? QColor(Qt::white) : QColor(0x22, 0x27, 0x2e), 1.4));
    painter.setBrush(selected ? colours.accent : QColor(Qt::white));
    const double radius = selected ? 5.6 : 3.9;
    painter.drawEllipse(QPointF(kDotPixels, kDotPixels) / 2.0, radius, radius);
    painter.end();
    QPixmapCache::insert(key, dot);
    return dot;
}

} // namespace

void drawCornerDot(QPainter& painter, const QPointF& centre, bool selected) {
    painter.drawPixmap(centre - QPointF(kDotPixels, kDotPixels) / 2.0,
                       dotPicture(selected, painter.device()->devicePixelRatioF()));
}

void CornerDots::draw(const QPointF& centre, bool selected) {
    const bool crowded = (centre - last_).manhattanLength() < kDotPixels && (!selected || lastSelected_);
    if (!crowded && visible_.contains(centre)) {
        drawCornerDot(painter_, centre, selected);
        last_ = centre;
        lastSelected_ = selected;
    }
}

void LabelRoom::reserveMark(const QPointF& centre) {
    reserve(boxAround(centre, kMarkPixels));
}

bool LabelRoom::take(const QRectF& box) {
    if (!visible_.contains(box) ||
        std::any_of(taken_.rbegin(), taken_.rend(), [&box](const QRectF& other) { return other.intersects(box); })) {
        return false;
    }
    reserve(box);
    return true;
}

std::optional<QRectF> LabelRoom::takeBeside(const QPointF& pixel, const QSizeF& size, const QPointF& away) {
    const double half = (std::abs(away.x()) * size.width() + std::abs(away.y()) * size.height()) / 2.0;
    const QRectF box = boxAround(pixel + (kLabelGapPixels + half) * away, size);
    return take(box) ? std::optional(box) : std::nullopt;
}

std::optional<QRectF> LabelRoom::takeNear(const QPointF& pixel, const QSizeF& size, const QPointF& away) {
    const QPointF aside(-away.y(), away.x());
    for (const QPointF& way : {away, aside, -aside, -away}) {
        if (const std::optional<QRectF> box = takeBeside(pixel, size, way)) {
            return box;
        }
    }
    return std::nullopt;
}

QRectF drawLabel(QPainter& painter, const QPointF& anchor, Qt::Alignment alignment, const QString& text,
                 const QColor& colour) {
    const QRectF room = painter.window();
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    painter.setPen(colour); // With no pen, text measures nothing.
    QRectF plate = painter.boundingRect(room.adjusted(16, 0, -16, 0), flags, text) + kPlateMargins;
    const auto fraction = [&](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        return alignment.testFlag(start) ? 0.0 : (alignment.testFlag(end) ? 1.0 : 0.5);
    };
    const double left = anchor.x() - fraction(Qt::AlignLeft, Qt::AlignRight) * plate.width();
    const double top = anchor.y() - fraction(Qt::AlignTop, Qt::AlignBottom) * plate.height();
    plate.moveTo(std::max(0.0, std::min(left, room.width() - plate.width())),
                 std::max(0.0, std::min(top, room.height() - plate.height())));

    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().paper, 0.88F));
    painter.drawRoundedRect(plate, 4.0, 4.0);
    painter.setPen(colour);
    painter.drawText(plate, flags, text);
    return plate;
}

QSizeF labelSizeOf(const QPainter& painter, const QString& text) {
    return QFontMetricsF(painter.font()).size(Qt::TextSingleLine, text).grownBy(kPlateMargins);
}

void drawLabelNear(QPainter& painter, LabelRoom& room, const QPointF& pixel, const QString& text, const QColor& colour,
                   const QPointF& away) {
    if (const std::optional<QRectF> box = room.takeNear(pixel, labelSizeOf(painter, text), away)) {
        drawLabel(painter, box->center(), Qt::AlignCenter, text, colour);
    }
}

void drawPointerLabel(QPainter& painter, const QPointF& pixel, const QString& text) {
    drawLabel(painter, pixel + QPointF(14.0, -8.0), Qt::AlignLeft | Qt::AlignBottom, text, theme().accent);
}

void drawThickLine(QPainter& painter, const QPolygonF& line, const QColor& colour, int pixels) {
    painter.setPen(QPen(colour, 1.0));
    for (int strand = 0; strand < pixels; ++strand) {
        painter.drawPolyline(line.translated(0.0, strand - (pixels - 1) / 2.0));
    }
}

void drawSelectionBox(QPainter& painter, const QRectF& box) {
    painter.setPen(theme().accent);
    painter.setBrush(faded(theme().accent, 0.12F));
    painter.drawRect(box);
}

} // namespace camber::editor
