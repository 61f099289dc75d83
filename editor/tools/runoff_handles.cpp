#include "editor/tools/runoff_handles.hpp"

#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "trackformat/limits.hpp"
#include "trackformat/properties.hpp"

#include <algorithm>
#include <utility>

namespace camber::editor {
namespace {

constexpr double kOnEdgePixels = 4.5;
constexpr double kEdgeSamplePixels = 8.0;
constexpr double kMaxEdgeSamples = 200.0;
/// More would be slow to draw, and their dots show them well enough.
constexpr std::size_t kMaxMarkedSpans = 64;
constexpr double kSideLabelGapPixels = 14.0;

/// A line along one side of a span, so many metres from the road or else at the run-off's edge.
QPolygonF lineBeside(const PlanCamera& camera, const BuiltRoad& road, std::size_t corner, std::size_t side,
                     std::optional<double> metres) {
    const RowRange rows = road.rowsFrom(corner);
    const double from = road.track().distances[rows.first];
    const double to = road.track().distances[rows.last];
    const int steps =
        static_cast<int>(std::min(std::ceil((to - from) * camera.scale / kEdgeSamplePixels), kMaxEdgeSamples));
    QPolygonF line;
    for (int step = 0; step <= steps && steps > 0; ++step) {
        const SideSlice slice = sideSliceAt(road.track(), std::lerp(from, to, static_cast<double>(step) / steps), side);
        line.append(camera.pixelOf(slice.edge + metres.value_or(slice.runoff) * slice.outward));
    }
    return line;
}

Selection spansOf(const Document& document, const RunoffHit& hit) {
    const std::size_t road = hit.corner.list.road;
    return document.selection().contains(hit.corner) ? Selection::ofCorners(document.selection().corners(road), road)
                                                     : Selection(hit.corner);
}

void paintEdges(QPainter& painter, const PlanCamera& camera, const BuiltRoad& road, const Selection& spans,
                std::size_t side, std::optional<double> metres) {
    painter.setPen(QPen(theme().accent, 2.5));
    const Indices& corners = spans.corners(road.number());
    for (std::size_t index = 0; index < corners.size(); index += corners.size() / (4 * kMaxMarkedSpans) + 1) {
        painter.drawPolyline(lineBeside(camera, road, corners[index], side, metres));
    }
}

QString runoffText(const RunoffHit& hit, double metres) {
    return (hit.side == kLeftSide ? QObject::tr("Left run-off: %1 m of %2") : QObject::tr("Right run-off: %1 m of %2"))
        .arg(metres)
        .arg(toQString(nameOf(hit.slice.verge)));
}

class RunoffDrag : public Drag {
public:
    RunoffDrag(ToolContext& context, const RunoffHit& hit, std::function<void()> clicked)
        : context_(context), gesture_(context.document, QObject::tr("Set Run-off")), hit_(hit),
          road_(context.document.fittingDressedRoad(hit.corner.list.road)), spans_(spansOf(context.document, hit)),
          clicked_(std::move(clicked)) {}

    void move(const QPointF& travel) override {
        const double gained = QPointF::dotProduct(travel, onPlan(hit_.slice.outward)) / context_.camera.scale;
        const double metres =
            std::clamp(roundedTo(hit_.slice.runoff + gained, context_.snapping ? 5.0 : 0.5), 0.0, kMaxRunoffMetres);
        metres_ = metres;
        const Property& runoff = *findAttribute(hit_.side == kLeftSide ? "runoff-left" : "runoff-right");
        gesture_.update([&](EditState& state) {
            state.selection = spans_;
            changeSelectedCorners(
                state, [&](const Layout& defaults, Corner& corner) { setValueAt(defaults, corner, runoff, metres); });
        });
    }
    void click() override { clicked_(); }
    void cancel() override { gesture_.cancel(); }
    void paint(QPainter& painter) const override {
        if (metres_) {
            paintEdges(painter, context_.camera, road_, spans_, hit_.side, metres_);
            drawPointerLabel(painter, context_.camera.pixelOf(hit_.slice.edge + *metres_ * hit_.slice.outward),
                             runoffText(hit_, *metres_));
        }
    }

private:
    const ToolContext& context_;
    Gesture gesture_;
    RunoffHit hit_;
    BuiltRoad road_;
    Selection spans_;
    std::function<void()> clicked_;
    std::optional<double> metres_;
};

} // namespace

std::optional<RunoffHit> runoffAt(const ToolContext& context, const QPointF& pixel) {
    const glm::dvec3 place = context.camera.placeOf(pixel);
    std::optional<RunoffHit> best;
    double bestMiss = 0.0;
    for (std::size_t number = 0; number < roadCountOf(context.document.layout()); ++number) {
        const BuiltRoad road = context.document.fittingDressedRoad(number);
        if (!road.exists() || road.track().runoffs[kLeftSide].empty()) {
            continue;
        }
        const RoadsidePlace beside = roadsidePlaceOf(road.track(), place);
        const SideSlice slice = sideSliceAt(road.track(), beside.distance, beside.side);
        // Past the end of an open road, a place is beside nothing.
        const double astray = planDistance(place, slice.pointAt(beside.offset)) * context.camera.scale;
        const double pixels = beside.offset * context.camera.scale;
        if (pixels <= kOnEdgePixels && astray <= kPickPixels && (!best || std::abs(pixels) < bestMiss)) {
            bestMiss = std::abs(pixels);
            best = RunoffHit{cornerItem(road.pointAt(beside.distance).corner, number), beside.side, slice,
                             bestMiss <= kOnEdgePixels};
        }
    }
    return best;
}

std::unique_ptr<Drag> dragRunoffEdge(ToolContext& context, const RunoffHit& hit, std::function<void()> clicked) {
    return std::make_unique<RunoffDrag>(context, hit, std::move(clicked));
}

void paintRunoffTarget(QPainter& painter, const ToolContext& context, const RunoffHit& hit, const QPointF& hover) {
    if (hit.onEdge) {
        paintEdges(painter, context.camera, context.document.fittingDressedRoad(hit.corner.list.road),
                   spansOf(context.document, hit), hit.side, std::nullopt);
    }
    drawPointerLabel(painter, hover, runoffText(hit, roundedTo(hit.slice.runoff, 0.5)));
}

void paintSelectedStretch(QPainter& painter, const ToolContext& context) {
    const Selection& selection = context.document.selection();
    const BuiltRoad road = context.document.road().roadAt(selection.road());
    const Indices& corners = selection.corners(selection.road());
    if (corners.empty() || corners.size() > kMaxMarkedSpans || !road.exists()) {
        return;
    }
    painter.setPen(QPen(theme().accent, 1.0));
    for (const std::size_t corner : corners) {
        for (const std::size_t side : kLeftAndRight) {
            for (const double pixels : {0.0, 1.0}) {
                painter.drawPolyline(lineBeside(context.camera, road, corner, side, pixels / context.camera.scale));
            }
        }
    }
    const RowRange rows = road.rowsFrom(corners[corners.size() / 2]);
    const double middle = (road.track().distances[rows.first] + road.track().distances[rows.last]) / 2.0;
    for (const std::size_t side : kLeftAndRight) {
        const SideSlice slice = sideSliceAt(road.track(), middle, side);
        const QPointF place = context.camera.pixelOf(slice.edge) + kSideLabelGapPixels * onPlan(slice.outward);
        if (rows.first < rows.last && context.camera.viewport().contains(place)) {
            drawLabel(painter, place, Qt::AlignCenter, side == kLeftSide ? QObject::tr("L") : QObject::tr("R"),
                      theme().accent);
        }
    }
}

} // namespace camber::editor
