#pragma once

#include <QPainter>

#include <optional>
#include <vector>

namespace camber::editor {

/// Pixels within which the pointer is on a corner or a handle.
inline constexpr double kPickPixels = 9.0;

/// A press that moves no further is a click.
inline constexpr double kClickPixels = 3.0;

[[nodiscard]] inline double pixelsBetween(const QPointF& from, const QPointF& to) {
    return QLineF(from, to).length();
}

/// A corner's dot, alike in every view.
void drawCornerDot(QPainter& painter, const QPointF& centre, bool selected);

/// The dots of many corners, given in driving order, without those that would only hide each other.
class CornerDots {
public:
    CornerDots(QPainter& painter, const QRectF& visible) : painter_(painter), visible_(visible) {}

    void draw(const QPointF& centre, bool selected);

private:
    QPainter& painter_;
    QRectF visible_;
    QPointF last_ = {-100.0, -100.0};
    bool lastSelected_ = false;
};

/// The room that labels have taken in a view, so that a crowd of them can be thinned.
class LabelRoom {
public:
    explicit LabelRoom(const QRectF& visible) : visible_(visible) {}

    void reserve(const QRectF& box) { taken_.push_back(box); }
    /// For a handle, a badge or the like.
    void reserveMark(const QPointF& centre);
    /// Takes the box if it is in view and free.
    [[nodiscard]] bool take(const QRectF& box);
    /// Likewise beside a pixel, on the side that `away` points to.
    [[nodiscard]] std::optional<QRectF> takeBeside(const QPointF& pixel, const QSizeF& size, const QPointF& away);
    /// There, or else on any side, and last on the opposite one.
    [[nodiscard]] std::optional<QRectF> takeNear(const QPointF& pixel, const QSizeF& size, const QPointF& away);

private:
    QRectF visible_;
    std::vector<QRectF> taken_;
};

[[nodiscard]] inline QRectF boxAround(const QPointF& centre, const QSizeF& size) {
    return {centre - QPointF(size.width(), size.height()) / 2.0, size};
}

/// Plain text on a plate, with the side or corner of the plate that `alignment` names at `anchor`.
/// It wraps, and is kept on the painter's device. Gives the plate.
QRectF drawLabel(QPainter& painter, const QPointF& anchor, Qt::Alignment alignment, const QString& text,
                 const QColor& colour);

/// Of such a label that has one line.
[[nodiscard]] QSizeF labelSizeOf(const QPainter& painter, const QString& text);

/// Where LabelRoom::takeNear() finds room, if it does.
void drawLabelNear(QPainter& painter, LabelRoom& room, const QPointF& pixel, const QString& text, const QColor& colour,
                   const QPointF& away = {0.0, -1.0});

/// What the thing at a pixel does, clear of a pointer that is on it.
void drawPointerLabel(QPainter& painter, const QPointF& pixel, const QString& text);

/// For a line that runs across the view. It is drawn as thin lines above each other, which is far quicker.
void drawThickLine(QPainter& painter, const QPolygonF& line, const QColor& colour, int pixels);

void drawSelectionBox(QPainter& painter, const QRectF& box);

} // namespace camber::editor
