#include "editor/views/profile_view.hpp"

#include "editor/document/corner_edits.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/tool_context.hpp"

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

constexpr QMargins kPlotMargins = {62, 10, 16, 24};
constexpr double kHeadroomMetres = 12.0;
/// Of the heights that are shown, if that is more.
constexpr double kHeadroomShare = 0.15;
/// Most of the headroom is above the road, where a corner is dragged to.
constexpr double kHeadroomsBelow = 0.6;
constexpr double kHeadroomsAbove = 1.4;
constexpr int kBranchSectionSteps = 200;

} // namespace

ProfileView::ProfileView(Document& document, const Review& review) : DragView(document), review_(review) {
    setAccessibleName(tr("Height profile"));
    setMinimumSize(240, 90);
    connect(&document, &Document::replaced, this, &ProfileView::fitTrack);
    connect(&document, &Document::changed, this, &ProfileView::followDocument);
    connect(&review, &Review::robotChanged, this, qOverload<>(&QWidget::update));
    connect(&review.study(), &RaceStudy::changed, this, qOverload<>(&QWidget::update));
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
    camera_.length = road_.exists() ? road_.track().length() : 1.0;
    branchSection_.clear();
    for (int step = 0; land_ && shownRoad() > 0 && step <= kBranchSectionSteps; ++step) {
        const glm::dvec3 place = road_.pointAt(road_.track().length() * step / kBranchSectionSteps).position;
        branchSection_.push_back(land_->heightAt(place).value_or(place.y));
    }
    before.number() == road_.number() ? fitHeights() : fitTrack();
}

void ProfileView::fitTrack() {
    camera_.firstFraction = 0.0;
    camera_.shownFraction = 1.0;
    fitHeights();
}

void ProfileView::setColouring(Colouring colouring) {
    colouring_ = colouring;
    update();
}

Profile ProfileView::profile() const {
    return {camera_, document().layout(), road_, land_ && shownRoad() == 0 ? land_->section() : branchSection_};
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
    const auto raise = [grabbed, scale = camera_.pixelsPerMetreUp(),
                        increment = snapping_ ? 1.0 : 0.1](EditState& state, const QPointF& travel) {
        const double start = cornerOf(state.layout, grabbed).position.y;
        moveSelected(state, {0.0, roundedTo(start - travel.y() / scale, increment) - start, 0.0});
    };
    pickItem(document(), grabbed, modifiers);
    return std::make_unique<EditDrag>(document(), tr("Set Height"), raise,
                                      selectOnClick(document(), grabbed, modifiers));
}

std::optional<std::size_t> ProfileView::cornerAt(const QPointF& pixel) const {
    if (!road_.exists()) {
        return std::nullopt;
    }
    const double distance = camera_.distanceAt(pixel.x());
    const std::size_t corner = road_.cornerNearest(distance);
    const QPointF onRoad = pixelOf(distance, road_.pointAt(distance).position.y);
    const double miss = std::min(pixelsBetween(pixel, onRoad), pixelsBetween(pixel, pixelOfCorner(corner)));
    return miss <= kPickPixels ? std::optional(corner) : std::nullopt;
}

std::optional<Item> ProfileView::itemAt(const QPointF& pixel) const {
    const std::optional<std::size_t> corner = cornerAt(pixel);
    return corner ? std::optional(cornerItem(*corner, shownRoad())) : std::nullopt;
}

void ProfileView::pan(const QPointF& pixels) {
    camera_.pan(pixels.x());
}

void ProfileView::zoom(double factor, const QPointF& fixedPixel) {
    camera_.zoom(factor, fixedPixel.x());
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
    const QRectF& plot = camera_.plot;
    paintProfileAxes(painter, camera_);
    if (shownRoad() > 0) {
        drawLabel(painter, plot.topLeft() + QPointF(4.0, 0.0), Qt::AlignLeft | Qt::AlignTop,
                  tr("Along %1").arg(toQString(road_.branch().layout.name)), theme().accent);
    } else if (road_.smoothed().climb == 0.0) {
        drawLabel(painter, {plot.center().x(), plot.top()}, Qt::AlignTop, tr("Drag a corner up to raise a hill."),
                  theme().faintInk);
    }
    painter.setClipRect(plot.adjusted(-kPickPixels, -kPlotMargins.top(), kPickPixels, 0.0));
    if (land_) {
        paintProfileLand(painter, profile(), document().dressedRoad());
    }
    paintProfileBanks(painter, profile());
    paintProfileRoad(painter, profile(), colourKeyOf(colouring_, review_));
    if (shownRoad() == 0) {
        paintProfileJumps(painter, camera_, review_.robot().jumps);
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

void ProfileView::resizeEvent(QResizeEvent* /*event*/) {
    camera_.plot = rect().marginsRemoved(kPlotMargins);
}

void ProfileView::fitHeights() {
    // The scale holds still under a drag.
    if (drag() == nullptr) {
        Bounds bounds =
            shownRoad() > 0 ? unionOf(road_.bounds(), boundsOf({.corners = corners()})) : boundsOf(document().layout());
        if (land_) {
            // A mountain over a tunnel may run off the top, rather than flatten the road.
            const double reach = std::max(bounds.size().y, 2.0 * kHeadroomMetres);
            const auto [low, high] = std::ranges::minmax(profile().land);
            bounds.low.y = std::clamp(low, bounds.low.y - reach, bounds.low.y);
            bounds.high.y = std::clamp(high - kHeadroomMetres, bounds.high.y, bounds.high.y + reach);
        }
        const double headroom = std::max(kHeadroomMetres, kHeadroomShare * bounds.size().y);
        camera_.lowest = bounds.low.y - kHeadroomsBelow * headroom;
        camera_.highest = bounds.high.y + kHeadroomsAbove * headroom;
    }
    update();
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
    const std::optional<std::size_t> labelled = !pointedAt && selection.size() == 1 ? selection.front() : pointedAt;
    paintProfileNumbers(painter, profile(), labelled);
    if (labelled) {
        const std::size_t corner = *labelled;
        painter.setClipping(!painter.clipBoundingRect().contains(pixelOfCorner(corner)));
        drawLabel(painter, pixelOfCorner(corner) - QPointF(0.0, 10.0), Qt::AlignBottom,
                  tr("Corner %1: %2 m").arg(corner + 1).arg(corners()[corner].position.y), theme().accent);
    }
}

} // namespace camber::editor
