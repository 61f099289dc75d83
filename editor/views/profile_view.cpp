#include "editor/views/profile_view.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/display_text.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/views/plan_marks.hpp"
#include "editor/views/plan_road.hpp"
#include "game/view/hud/style.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr QMargins kPlotMargins = {62, 10, 16, 24};
constexpr double kHeadroomMetres = 12.0;
constexpr double kMinShownMetres = 20.0;

} // namespace

ProfileView::ProfileView(Document& document, const Review& review) : DragView(document), review_(review) {
    setAccessibleName(tr("Height profile"));
    setMinimumSize(240, 90);
    connect(&document, &Document::layoutChanged, this, &ProfileView::fitHeights);
    connect(&document, &Document::replaced, this, &ProfileView::fitTrack);
    connect(&review, &Review::robotChanged, this, qOverload<>(&QWidget::update));
}

void ProfileView::fitTrack() {
    firstFraction_ = 0.0;
    shownFraction_ = 1.0;
    fitHeights();
}

void ProfileView::setColouring(Colouring colouring) {
    colouring_ = colouring;
    update();
}

QPointF ProfileView::pixelOfCorner(std::size_t corner) const {
    return pixelOf(document().road().distanceOf(corner), document().layout().corners[corner].position.y);
}

std::unique_ptr<Drag> ProfileView::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    if (!document().road().exists()) {
        return nullptr;
    }
    const std::optional<std::size_t> corner = cornerAt(pixel);
    if (!corner) {
        return std::make_unique<BoxDrag>(document(), pixel, addsToSelection(modifiers), [this](const QRectF& box) {
            const auto pixelOfIndex = [this](std::size_t index) { return pixelOfCorner(index); };
            return document().road().exists() ? cornersInBox(document().layout(), box, pixelOfIndex) : Selection();
        });
    }
    pickItem(document(), cornerItem(*corner), modifiers);
    const auto raise = [grabbed = *corner, scale = pixelsPerMetreUp(),
                        increment = snapping_ ? 1.0 : 0.1](EditState& state, const QPointF& travel) {
        const double start = state.layout.corners[grabbed].position.y;
        moveSelected(state, {0.0, roundedTo(start - travel.y() / scale, increment) - start, 0.0});
    };
    return std::make_unique<EditDrag>(document(), tr("Set Height"), raise,
                                      selectOnClick(document(), cornerItem(*corner), modifiers));
}

std::optional<std::size_t> ProfileView::cornerAt(const QPointF& pixel) const {
    const BuiltRoad& road = document().road();
    if (!road.exists()) {
        return std::nullopt;
    }
    const double distance = distanceAt(pixel.x());
    const std::size_t corner = road.cornerNearest(distance);
    const QPointF onRoad = pixelOf(distance, road.pointAt(distance).position.y);
    const double miss = std::min(pixelsBetween(pixel, onRoad), pixelsBetween(pixel, pixelOfCorner(corner)));
    return miss <= kPickPixels ? std::optional(corner) : std::nullopt;
}

void ProfileView::pan(const QPointF& pixels) {
    firstFraction_ =
        std::clamp(firstFraction_ - shownFraction_ * pixels.x() / plot().width(), 0.0, 1.0 - shownFraction_);
}

void ProfileView::zoom(double factor, const QPointF& fixedPixel) {
    if (const BuiltRoad& road = document().road(); road.exists()) {
        const double fixed = distanceAt(fixedPixel.x());
        shownFraction_ = std::min(std::max(shownFraction_ / factor, kMinShownMetres / road.track().length()), 1.0);
        pan(fixedPixel - pixelOf(fixed, 0.0));
    }
}

glm::dvec3 ProfileView::nudgeFor(const QPointF& direction) const {
    return {0.0, -direction.y() * (snapping_ ? 1.0 : 0.5), 0.0};
}

void ProfileView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().paper);
    if (!document().road().exists()) {
        drawLabel(painter, rect().center(), Qt::AlignCenter, tr("The road's height will show here."), theme().faintInk);
        return;
    }
    paintAxes(painter);
    if (document().road().smoothed().climb == 0.0) {
        drawLabel(painter, {plot().center().x(), plot().top()}, Qt::AlignTop, tr("Drag a corner up to raise a hill."),
                  theme().faintInk);
    }
    painter.setClipRect(plot().adjusted(-kPickPixels, -kPlotMargins.top(), kPickPixels, 0.0));
    paintRoadLine(painter);
    paintFlights(painter);
    paintDots(painter);
    if (drag() != nullptr) {
        drag()->paint(painter);
    }
}

void ProfileView::mouseReleaseEvent(QMouseEvent* event) {
    DragView::mouseReleaseEvent(event);
    fitHeights();
}

QRectF ProfileView::plot() const {
    return rect().marginsRemoved(kPlotMargins);
}

double ProfileView::pixelsPerMetreAlong() const {
    return plot().width() / (shownFraction_ * document().road().track().length());
}

QPointF ProfileView::pixelOf(double distance, double height) const {
    const QRectF area = plot();
    const double fraction = distance / document().road().track().length();
    return {area.left() + area.width() * (fraction - firstFraction_) / shownFraction_,
            area.bottom() - area.height() * (height - lowest_) / (highest_ - lowest_)};
}

double ProfileView::distanceAt(double x) const {
    return (x - pixelOf(0.0, 0.0).x()) / pixelsPerMetreAlong();
}

void ProfileView::fitHeights() {
    const Bounds bounds = boundsOf(document().layout());
    // The scale holds still under a drag.
    if (drag() == nullptr) {
        const double headroom = std::max(kHeadroomMetres, 0.15 * bounds.size().y);
        lowest_ = bounds.low.y - headroom * 0.6;
        highest_ = bounds.high.y + headroom * 1.4;
    }
    update();
}

void ProfileView::paintAxes(QPainter& painter) const {
    const QRect area = plot().toRect();
    const Theme& colours = theme();
    painter.setPen(colours.faintInk);
    const double heightInterval = niceInterval(26.0 / pixelsPerMetreUp());
    for (double line = std::ceil(lowest_ / heightInterval); line * heightInterval <= highest_; ++line) {
        const int y = static_cast<int>(pixelOf(0.0, line * heightInterval).y());
        painter.fillRect(area.left(), y, area.width(), 1, colours.majorGrid);
        painter.drawText(QRect(0, y - 10, area.left() - 10, 20), Qt::AlignRight | Qt::AlignVCenter,
                         tr("%1 m").arg(line * heightInterval + 0.0));
    }
    const double distanceInterval = niceInterval(80.0 / pixelsPerMetreAlong());
    for (double line = std::ceil(distanceAt(area.left() - 0.5) / distanceInterval);
         line * distanceInterval <= distanceAt(area.right()); ++line) {
        const int x = static_cast<int>(pixelOf(line * distanceInterval, 0.0).x());
        painter.fillRect(x, area.top(), 1, area.height(), colours.grid);
        painter.drawText(QRect(x - 50, area.bottom() + 2, 100, 20), Qt::AlignCenter,
                         lengthText(line * distanceInterval + 0.0));
    }
}

void ProfileView::paintRoadLine(QPainter& painter) const {
    const BuiltRoad& road = document().road();
    const Track& track = road.track();
    const RoadColours colours(colouring_, road, review_.robot());
    const std::vector<std::size_t> rows = rowsToDraw(track, pixelsPerMetreAlong());
    const auto pixelOfRow = [&](std::size_t row) { return pixelOf(track.distances[row], road.centre(row).y); };
    for (std::size_t index = 0; index + 1 < rows.size();) {
        const Span& span = track.spanOfStep(rows[index]);
        const QColor colour = colours.between(rows[index], rows[index + 1]);
        QPolygonF line = {pixelOfRow(rows[index])};
        do {
            line.append(pixelOfRow(rows[++index]));
        } while (index + 1 < rows.size() && track.spanOfStep(rows[index]) == span &&
                 colours.between(rows[index], rows[index + 1]) == colour && line.size() < 64);
        if (span.gap || line.back().x() < 0.0 || line.front().x() > width()) {
            continue;
        }
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(colour, 0.3F));
        painter.drawPolygon(line + QPolygonF{{line.back().x(), plot().bottom()}, {line.front().x(), plot().bottom()}});
        painter.setRenderHint(QPainter::Antialiasing, true);
        drawThickLine(painter, line, colour, 3);
        if (span.walls != Walls::None) {
            drawThickLine(painter, line.translated(0.0, -5.0), theme().wall, 2);
        }
    }
}

void ProfileView::paintFlights(QPainter& painter) const {
    for (const JumpArc& jump : review_.robot().jumps) {
        QPolygonF line;
        for (const glm::dvec3& point : jump.path) {
            line.append(pixelOf(jump.lipDistance + glm::length(flattened(point - jump.path.front())), point.y));
        }
        painter.setPen(jumpPen(jump));
        painter.drawPolyline(line);
    }
}

void ProfileView::paintDots(QPainter& painter) const {
    const std::vector<Corner>& corners = document().layout().corners;
    const Indices& selection = document().selection().corners();
    CornerDots dots(painter, rect());
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        dots.draw(pixelOfCorner(corner), false);
    }
    for (const std::size_t corner : selection) {
        dots.draw(pixelOfCorner(corner), true);
    }
    const std::optional<std::size_t> pointedAt = hover() ? cornerAt(*hover()) : std::nullopt;
    if (pointedAt || selection.size() == 1) {
        const std::size_t corner = pointedAt ? *pointedAt : selection.front();
        drawLabel(painter, pixelOfCorner(corner) - QPointF(0.0, 10.0), Qt::AlignBottom,
                  tr("%1 m").arg(corners[corner].position.y), theme().accent);
    }
}

} // namespace camber::editor
