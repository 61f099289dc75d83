#include "editor/views/profile_view.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/views/plan_marks.hpp"
#include "editor/views/plan_road.hpp"
#include "game/view/hud/style.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace camber::editor {
namespace {

constexpr QMargins kPlotMargins = {62, 10, 16, 24};
constexpr double kHeadroomMetres = 12.0;
constexpr double kMinShownMetres = 20.0;
constexpr double kLandSamplePixels = 2.0;
constexpr int kBranchSectionSteps = 200;
constexpr double kPierSpacingPixels = 14.0;
constexpr double kMinBankAcrossPixels = 70.0;
constexpr double kBankLabelDropPixels = 22.0;
constexpr double kTunnelBoreMetres = 5.8;
constexpr double kMinTunnelBorePixels = 7.0;

} // namespace

ProfileView::ProfileView(Document& document, const Review& review) : DragView(document), review_(review) {
    setAccessibleName(tr("Height profile"));
    setMinimumSize(240, 90);
    connect(&document, &Document::replaced, this, &ProfileView::fitTrack);
    connect(&document, &Document::changed, this, &ProfileView::followDocument);
    connect(&review, &Review::robotChanged, this, qOverload<>(&QWidget::update));
}

const std::vector<Corner>& ProfileView::corners() const {
    return cornersOf(document().layout(), shownRoad());
}

void ProfileView::followDocument() {
    // A box that is being dragged here may hold no corner yet.
    const std::size_t wanted = drag() != nullptr ? shownRoad() : document().selection().road();
    const BuiltRoad road = wanted < roadCountOf(document().layout()) ? document().road().roadAt(wanted) : BuiltRoad();
    const BuiltRoad before = std::exchange(road_, road.exists() || drag() != nullptr ? road : document().road());
    if (std::exchange(land_, document().land()) == document().land() && before.number() == road_.number() &&
        before.sharedTrack() == road_.sharedTrack()) {
        return;
    }
    branchSection_.clear();
    for (int step = 0; land_ && shownRoad() > 0 && step <= kBranchSectionSteps; ++step) {
        const glm::dvec3 place = road_.pointAt(road_.track().length() * step / kBranchSectionSteps).position;
        branchSection_.push_back(land_->heightAt(place).value_or(place.y));
    }
    before.number() == road_.number() ? fitHeights() : fitTrack();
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
    // A branch's ends are at the lap's height, whatever their own.
    const bool isJoined = shownRoad() > 0 && (corner == 0 || corner + 1 == corners().size());
    return pixelOf(road_.distanceOf(corner),
                   isJoined ? road_.centre(road_.rowOf(corner)).y : corners()[corner].position.y);
}

std::unique_ptr<Drag> ProfileView::press(const QPointF& pixel, Qt::KeyboardModifiers modifiers) {
    if (!road_.exists()) {
        return nullptr;
    }
    const std::optional<std::size_t> corner = cornerAt(pixel);
    if (!corner) {
        return std::make_unique<BoxDrag>(document(), pixel, addsToSelection(modifiers), [this](const QRectF& box) {
            const auto pixelOfIndex = [this](std::size_t index) { return pixelOfCorner(index); };
            return road_.exists() ? cornersInBox(document().layout(), shownRoad(), box, pixelOfIndex) : Selection();
        });
    }
    const Item grabbed = cornerItem(*corner, shownRoad());
    const auto raise = [grabbed, scale = pixelsPerMetreUp(), increment = snapping_ ? 1.0 : 0.1](EditState& state,
                                                                                                const QPointF& travel) {
        const double start = cornerOf(state.layout, grabbed).position.y;
        moveSelected(state, {0.0, roundedTo(start - travel.y() / scale, increment) - start, 0.0});
    };
    pickItem(document(), grabbed, modifiers);
    return std::make_unique<EditDrag>(document(), tr("Set Height"), raise,
                                      selectOnClick(document(), grabbed, modifiers));
}

std::optional<std::size_t> ProfileView::cornerAt(const QPointF& pixel) const {
    const BuiltRoad& road = road_;
    if (!road.exists()) {
        return std::nullopt;
    }
    const double distance = distanceAt(pixel.x());
    const std::size_t corner = road.cornerNearest(distance);
    const QPointF onRoad = pixelOf(distance, road.pointAt(distance).position.y);
    const double miss = std::min(pixelsBetween(pixel, onRoad), pixelsBetween(pixel, pixelOfCorner(corner)));
    return miss <= kPickPixels ? std::optional(corner) : std::nullopt;
}

std::optional<Item> ProfileView::itemAt(const QPointF& pixel) const {
    const std::optional<std::size_t> corner = cornerAt(pixel);
    return corner ? std::optional(cornerItem(*corner, shownRoad())) : std::nullopt;
}

void ProfileView::pan(const QPointF& pixels) {
    firstFraction_ =
        std::clamp(firstFraction_ - shownFraction_ * pixels.x() / plot().width(), 0.0, 1.0 - shownFraction_);
}

void ProfileView::zoom(double factor, const QPointF& fixedPixel) {
    if (const BuiltRoad& road = road_; road.exists()) {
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
    if (!road_.exists()) {
        drawLabel(painter, rect().center(), Qt::AlignCenter, tr("The road's height will show here."), theme().faintInk);
        return;
    }
    paintAxes(painter);
    if (shownRoad() > 0) {
        drawLabel(painter, plot().topLeft() + QPointF(4.0, 0.0), Qt::AlignLeft | Qt::AlignTop,
                  tr("Along %1").arg(toQString(road_.branch().layout.name)), theme().accent);
    } else if (road_.smoothed().climb == 0.0) {
        drawLabel(painter, {plot().center().x(), plot().top()}, Qt::AlignTop, tr("Drag a corner up to raise a hill."),
                  theme().faintInk);
    }
    painter.setClipRect(plot().adjusted(-kPickPixels, -kPlotMargins.top(), kPickPixels, 0.0));
    if (land_) {
        paintLand(painter);
    }
    paintBanks(painter);
    paintRoadLine(painter);
    if (shownRoad() == 0) {
        paintFlights(painter);
    }
    paintDots(painter);
    if (drag() != nullptr) {
        drag()->paint(painter);
    }
}

void ProfileView::mouseReleaseEvent(QMouseEvent* event) {
    DragView::mouseReleaseEvent(event);
    followDocument();
    fitHeights();
}

QRectF ProfileView::plot() const {
    return rect().marginsRemoved(kPlotMargins);
}

double ProfileView::pixelsPerMetreAlong() const {
    return plot().width() / (shownFraction_ * road_.track().length());
}

QPointF ProfileView::pixelOf(double distance, double height) const {
    const QRectF area = plot();
    const double fraction = distance / road_.track().length();
    return {area.left() + area.width() * (fraction - firstFraction_) / shownFraction_,
            area.bottom() - area.height() * (height - lowest_) / (highest_ - lowest_)};
}

double ProfileView::distanceAt(double x) const {
    return (x - pixelOf(0.0, 0.0).x()) / pixelsPerMetreAlong();
}

double ProfileView::landHeightAt(double distance) const {
    // By its share of the length, since the land may be that of a moment ago.
    const std::vector<double>& heights = section();
    const double place =
        std::clamp(distance / road_.track().length(), 0.0, 1.0) * static_cast<double>(heights.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), heights.size() - 2);
    return std::lerp(heights[before], heights[before + 1], place - static_cast<double>(before));
}

void ProfileView::fitHeights() {
    // The scale holds still under a drag.
    if (drag() == nullptr) {
        Bounds bounds =
            shownRoad() > 0 ? unionOf(road_.bounds(), boundsOf({.corners = corners()})) : boundsOf(document().layout());
        if (land_) {
            // A mountain over a tunnel may run off the top, rather than flatten the road.
            const double reach = std::max(bounds.size().y, 2.0 * kHeadroomMetres);
            const auto [low, high] = std::minmax_element(section().begin(), section().end());
            bounds.low.y = std::clamp(*low, bounds.low.y - reach, bounds.low.y);
            bounds.high.y = std::clamp(*high - kHeadroomMetres, bounds.high.y, bounds.high.y + reach);
        }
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

void ProfileView::paintLand(QPainter& painter) const {
    const QRectF area = plot();
    QPolygonF line;
    const int samples = static_cast<int>(area.width() / kLandSamplePixels) + 1;
    for (int sample = 0; sample <= samples; ++sample) {
        const double distance = distanceAt(area.left() + area.width() * sample / samples);
        line.append(pixelOf(distance, landHeightAt(distance)));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().contour, 0.45F));
    painter.drawPolygon(line + QPolygonF{area.bottomRight(), area.bottomLeft()});
    painter.setRenderHint(QPainter::Antialiasing, true);
    drawThickLine(painter, line, theme().contour, 2);
    const BuiltRoad built = document().dressedRoad().roadAt(shownRoad());
    for (const Structure& structure :
         built.exists() ? structuresOf(built.track(), road_.track()) : std::vector<Structure>()) {
        paintStructure(painter, structure);
    }
}

void ProfileView::paintStructure(QPainter& painter, const Structure& structure) const {
    const BuiltRoad& road = road_;
    const double from = std::max(road.track().distances[structure.rows.first], distanceAt(plot().left()));
    const double to = std::min(road.track().distances[structure.rows.last], distanceAt(plot().right()));
    const double pixels = (to - from) * pixelsPerMetreAlong();
    if (pixels < 1.0) {
        return;
    }
    const auto spaced = [&](double spacing) {
        QPolygonF line;
        const int steps = static_cast<int>(std::ceil(pixels / spacing));
        for (int step = 0; step <= steps; ++step) {
            const double distance = std::lerp(from, to, static_cast<double>(step) / steps);
            line.append(pixelOf(distance, road.pointAt(distance).position.y));
        }
        return line;
    };
    QPolygonF line = spaced(kLandSamplePixels);
    painter.setPen(QPen(theme().ink, 1.0));
    if (structure.kind == StructureKind::Bridge) {
        for (const QPointF& top : spaced(kPierSpacingPixels)) {
            painter.drawLine(top, {top.x(), pixelOf(0.0, landHeightAt(distanceAt(top.x()))).y()});
        }
        drawThickLine(painter, line.translated(0.0, 2.5), theme().ink, 2);
    } else {
        const QPolygonF roof =
            line.translated(0.0, -std::max(kTunnelBoreMetres * pixelsPerMetreUp(), kMinTunnelBorePixels));
        painter.setBrush(theme().paper);
        painter.drawPolygon(line + QPolygonF(QList<QPointF>(roof.rbegin(), roof.rend())));
    }
    const QString name = structureName(structure.kind);
    if (pixels > fontMetrics().horizontalAdvance(name) / 2.0) {
        const double middle = (from + to) / 2.0;
        const QPointF under = pixelOf(middle, std::min(landHeightAt(middle), road.pointAt(middle).position.y));
        drawLabel(painter, {under.x(), std::min(under.y() + 6.0, plot().bottom() - fontMetrics().height() - 4.0)},
                  Qt::AlignTop, name, theme().faintInk);
    }
}

void ProfileView::paintBanks(QPainter& painter) const {
    // From the lower edge to the higher, and enlarged if the heights' scale would hide it.
    const Track& track = road_.track();
    const std::vector<std::size_t> rows = rowsToDraw(track, pixelsPerMetreAlong());
    QPolygonF above;
    QPolygonF below;
    painter.setRenderHint(QPainter::Antialiasing, true);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().bank, 0.8F));
    for (const std::size_t row : rows) {
        const double tilt = std::abs(shownTiltAt(track, row));
        const double across = pixelsPerMetreUp() * glm::distance(track.left(row), track.right(row));
        const QPointF half(0.0, tilt * std::max(across, kMinBankAcrossPixels) / 2.0);
        const QPointF centre = pixelOf(track.distances[row], road_.centre(row).y);
        above.append(centre - half);
        below.prepend(centre + half);
        if (tilt == 0.0 || row == rows.back()) {
            if (above.size() > 2) {
                painter.drawPolygon(above + below);
            }
            above = below = {centre};
        }
    }

    const Layout branch = shownRoad() == 0 ? Layout() : layoutOfRoad(document().layout(), shownRoad());
    const Layout& layout = shownRoad() == 0 ? document().layout() : branch;
    LabelRoom room(rect());
    double lastX = -HUGE_VAL;
    for (std::size_t corner = 0; corner < corners().size(); ++corner) {
        if (corners()[corner].bank == wholeTurns(corners()[corner].bank)) {
            continue;
        }
        const QPointF centre = pixelOfCorner(corner) + QPointF(0.0, kBankLabelDropPixels);
        if (centre.x() - lastX < kPickPixels) {
            continue;
        }
        lastX = centre.x();
        const QString text = tr("Bank %1").arg(bankText(corners()[corner], turnAt(layout, corner)));
        QRectF box = boxAround(centre, fontMetrics().size(Qt::TextSingleLine, text) + QSize(16, 4));
        box.moveLeft(std::max(plot().left(), std::min(box.left(), plot().right() - box.width())));
        box.moveBottom(std::min(box.bottom(), plot().bottom()));
        if (plot().left() <= centre.x() && centre.x() <= plot().right() && room.take(box)) {
            drawLabel(painter, box.center(), Qt::AlignCenter, text, theme().faintInk);
        }
    }
}

void ProfileView::paintRoadLine(QPainter& painter) const {
    const BuiltRoad& road = road_;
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
        if (!land_) {
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(colour, 0.3F));
            painter.drawPolygon(line +
                                QPolygonF{{line.back().x(), plot().bottom()}, {line.front().x(), plot().bottom()}});
        }
        painter.setRenderHint(QPainter::Antialiasing, true);
        drawThickLine(painter, line, colour, 3);
        if (land_) {
            drawThickLine(painter, line.translated(0.0, -1.5), theme().roadEdge, 1);
        }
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
    const Indices& selection = document().selection().corners(shownRoad());
    CornerDots dots(painter, rect());
    for (std::size_t corner = 0; corner < corners().size(); ++corner) {
        dots.draw(pixelOfCorner(corner), false);
    }
    for (const std::size_t corner : selection) {
        dots.draw(pixelOfCorner(corner), true);
    }
    const std::optional<std::size_t> pointedAt = hover() ? cornerAt(*hover()) : std::nullopt;
    if (pointedAt || selection.size() == 1) {
        const std::size_t corner = pointedAt ? *pointedAt : selection.front();
        painter.setClipping(!painter.clipBoundingRect().contains(pixelOfCorner(corner)));
        drawLabel(painter, pixelOfCorner(corner) - QPointF(0.0, 10.0), Qt::AlignBottom,
                  tr("%1 m").arg(corners()[corner].position.y), theme().accent);
    }
}

} // namespace camber::editor
