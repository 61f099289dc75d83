#include "editor/tools/branch_tool.hpp"

#include "editor/document/branch_edits.hpp"
#include "editor/document/roadside.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/tools/stroke_drag.hpp"

namespace camber::editor {
namespace {

/// A branch's end this near the centre line is meant to be on the road, however thin that is on the plan.
constexpr double kOnLapPixels = 12.0;

} // namespace

std::unique_ptr<Drag> BranchTool::press(const QPointF& pixel, Qt::KeyboardModifiers /*modifiers*/) {
    if (places_.empty() && !lapAt(pixel)) {
        emit context().document.notice(tr("A branch starts on the main road; click that first"));
        return nullptr;
    }
    return std::make_unique<StrokeDrag>(
        pixel, [this, pixel] { addPlace(pixel); }, [this](const QPolygonF& pixels) { addStroke(pixels); });
}

std::optional<RoadPoint> BranchTool::lapAt(const QPointF& pixel) const {
    return context().pointOn(context().document.road(), pixel, kOnLapPixels);
}

void BranchTool::addPlace(const QPointF& pixel) {
    const std::optional<RoadPoint> point = lapAt(pixel);
    if (!places_.empty() && pixelsBetween(pixel, context().camera.pixelOf(places_.back())) <= kOnLapPixels) {
        return;
    }
    if (places_.empty() || !point) {
        places_.push_back(point ? point->position : context().snappedPlaceOf(pixel));
        return;
    }
    const BuiltRoad lap = context().document.road();
    const auto draw = [&](EditState& state) {
        drawBranch(state, lap, lap.pointAt(distanceNearest(lap.track(), places_.front())),
                   {places_.begin() + 1, places_.end()}, *point);
    };
    if (context().document.edit(tr("Add Branch"), draw)) {
        emit finished();
    }
}

void BranchTool::addStroke(const QPolygonF& pixels) {
    if (places_.empty()) {
        addPlace(pixels.front());
    }
    const std::vector<glm::dvec3> places =
        cornersWithin(strokeOf(pixels, context().camera), context().document.layout().width);
    places_.insert(places_.end(), places.begin(), places.end());
    addPlace(pixels.back());
}

void BranchTool::paint(QPainter& painter, const std::optional<QPointF>& hover) const {
    const std::optional<RoadPoint> point = hover ? lapAt(*hover) : std::nullopt;
    QPolygonF line;
    for (const glm::dvec3& place : places_) {
        line.append(context().camera.pixelOf(place));
    }
    if (hover) {
        line.append(point ? context().camera.pixelOf(point->position) : *hover);
    }
    painter.setPen(QPen(theme().accent, 2.0, Qt::DashLine));
    painter.drawPolyline(line);
    for (const QPointF& pixel : line.first(std::ssize(places_) + (point ? 1 : 0))) {
        drawCornerDot(painter, pixel, true);
    }
    if (point) {
        drawPointerLabel(painter, line.back(), places_.empty() ? tr("Leave here") : tr("Rejoin here"));
    }
}

QString BranchTool::hint() const {
    if (!context().document.road().exists()) {
        return tr("A branch leaves the road and rejoins it, so draw some road first.");
    }
    return places_.empty() ? tr("Click the road where the branch leaves it, or draw it in one stroke.")
                           : tr("Click the branch's corners, and then the road where it rejoins. Esc gives up.");
}

} // namespace camber::editor
