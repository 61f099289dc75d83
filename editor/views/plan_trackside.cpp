#include "editor/views/plan_trackside.hpp"

#include "course/centre_line.hpp"
#include "course/grid.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roadside.hpp"
#include "editor/tools/object_marks.hpp"
#include "game/view/hud/style.hpp"
#include "trackformat/objects/catalogue.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace camber::editor {
namespace {

// In pixels a metre: from further out, these would only blur the road.
constexpr double kMinKerbScale = 0.5;
constexpr double kMinSlotScale = 0.7;
constexpr double kKerbPixels = 2.4;
constexpr double kMinStripePixels = 5.0;
constexpr double kMinNamedBranchPixels = 60.0;
/// Off the middle, where a branch of three corners has one.
constexpr double kBranchNameShare = 0.3;
constexpr qsizetype kMaxBranchNameLength = 40;
constexpr double kMinNamedTrapPixels = 45.0;
constexpr double kMinOutlinedPixels = 8.0;
constexpr double kCarWidthMetres = 2.2;
constexpr double kCarLengthMetres = 4.6;
/// Lines are cut into short runs, so that those out of view can be skipped.
constexpr std::size_t kPointsInRun = 32;

QPointF pixelOnTrack(const PlanCamera& camera, const Track& track, const glm::dvec3& point) {
    return camera.pixelOf(track.origin + point);
}

bool showsAnyOf(const PlanCamera& camera, const QPolygonF& shape) {
    return camera.viewport().intersects(shape.boundingRect().adjusted(-4.0, -4.0, 4.0, 4.0));
}

bool isBuilding(const std::string& model) {
    const BuiltInObject* builtIn = findBuiltInObject(model);
    return builtIn != nullptr && builtIn->category == ObjectCategory::Buildings;
}

QColor vergeColour(Surface verge, const Theme& look) {
    const bool isDark = look.paper.lightnessF() < 0.5F;
    switch (verge) {
    case Surface::Asphalt:
        return faded(look.asphalt, 0.6F);
    case Surface::Grass:
        return faded(look.colourOf(verge), 0.3F);
    case Surface::Gravel:
        return look.gravel;
    default:
        return faded(look.colourOf(verge), isDark ? 0.6F : 0.9F);
    }
}

void paintRunoff(QPainter& painter, const PlanCamera& camera, const Track& road, const std::vector<RunoffSlice>& slices,
                 const Theme& look) {
    for (std::size_t first = 0, last = 0; first + 1 < slices.size(); first = last) {
        do {
            ++last;
        } while (last + 1 < slices.size() && slices[last].verge == slices[first].verge && last - first < kPointsInRun);
        QPolygonF rim;
        QPolygonF edge;
        for (std::size_t slice = first; slice <= last; ++slice) {
            rim.append(pixelOnTrack(camera, road, slices[slice].rim));
            edge.prepend(pixelOnTrack(camera, road, slices[slice].edge));
        }
        if (showsAnyOf(camera, rim + edge)) {
            // Without smoothing, so that runs meet with no seam.
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setPen(Qt::NoPen);
            painter.setBrush(vergeColour(slices[first].verge, look));
            painter.drawPolygon(rim + edge, Qt::WindingFill);
            if (slices[first].verge == Surface::Gravel) {
                painter.setBrush(QBrush(look.groundPoint, Qt::Dense6Pattern));
                painter.drawPolygon(rim + edge, Qt::WindingFill);
            }
            painter.setRenderHint(QPainter::Antialiasing, true);
            painter.setPen(QPen(faded(look.faintInk, 0.35F), 1.0));
            painter.drawPolyline(rim);
        }
    }
}

/// One over the other. They differ in pattern as well as in colour.
std::vector<QPen> barrierPens(Barrier kind, const Theme& look, double weight) {
    const auto dashed = [](QPen pen, double dash, double gap) {
        pen.setDashPattern({dash, gap});
        return pen;
    };
    switch (kind) {
    case Barrier::Tyres:
        return {dashed(QPen(look.tyres, 3.0 * weight, Qt::SolidLine, Qt::RoundCap), 0.01, 1.25)};
    case Barrier::Concrete:
        return {QPen(look.concrete, 3.0 * weight)};
    case Barrier::Fence:
        return {QPen(look.armco, 1.0), dashed(QPen(look.armco, 4.5 * weight, Qt::SolidLine, Qt::FlatCap), 0.25, 1.0)};
    default:
        return {QPen(look.armco, 1.5 * weight)};
    }
}

void paintBarrier(QPainter& painter, const PlanCamera& camera, const Track& track, const BarrierLine& barrier,
                  const Theme& look) {
    const std::vector<QPen> pens = barrierPens(barrier.kind, look, std::clamp(std::sqrt(camera.scale), 0.6, 1.5));
    QPolygonF run;
    const auto finishRun = [&] {
        for (const QPen& pen : pens) {
            painter.setPen(pen);
            painter.drawPolyline(run);
        }
        run.clear();
    };
    for (std::size_t point = 1; point < barrier.points.size(); ++point) {
        const QPolygonF step = {pixelOnTrack(camera, track, barrier.points[point - 1]),
                                pixelOnTrack(camera, track, barrier.points[point])};
        if (showsAnyOf(camera, step)) {
            run += run.empty() ? step : QPolygonF{step.back()};
        } else if (!run.empty()) {
            finishRun();
        }
    }
    finishRun();
}

void paintScenery(QPainter& painter, const PlanCamera& camera, const Track& track, const Theme& look) {
    // Faint, so that the user's own objects and the land's shape stand out; and fainter as they shrink to specks.
    painter.setOpacity(std::clamp(0.25 + 0.4 * camera.scale, 0.3, 0.65));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const std::vector<SceneryModel>& models = track.scenery.models;
    std::vector<Box> boxes(models.size());
    std::ranges::transform(models, boxes.begin(), [](const SceneryModel& each) { return each.model->bounds(); });
    ViewsFromAbove views;
    painter.setPen(QPen(look.ink, 1.0));
    for (const SceneryObject& object : track.scenery.objects) {
        const glm::vec3 size = object.scale * (boxes[object.model].high - boxes[object.model].low);
        if (!object.source && std::max(size.x, size.z) * camera.scale >= 1.0) {
            const SceneryModel& model = models[object.model];
            const StandingObject standing = standingObjectOf(track, object, model.model, boxes[object.model]);
            paintObject(painter, camera, standing, views);
            // A pale roof alone would be lost on the land.
            if (std::max(size.x, size.z) * camera.scale >= kMinOutlinedPixels && isBuilding(model.name)) {
                paintObjectOutline(painter, camera, standing);
            }
        }
    }
    painter.setOpacity(1.0);
}

/// From the kerb's edge along the road, `inward` wide. Stripes go by the way on the screen, so that they stay plain.
void paintKerbStep(QPainter& painter, const QLineF& edge, const QPointF& inward, double& travelled, double stripe) {
    const QColor red(0xc8, 0x4a, 0x3c);
    const double length = edge.length();
    for (double from = 0.0; from < length;) {
        const double count = std::floor((travelled + from) / stripe + 1e-6);
        const double to = std::min((count + 1.0) * stripe - travelled, length);
        const QPointF start = edge.pointAt(from / length);
        const QPointF end = edge.pointAt(to / length);
        const std::array<QPointF, 4> quad = {start, end, end + inward, start + inward};
        painter.setBrush(std::fmod(count, 2.0) == 0.0 ? red : QColor(Qt::white));
        painter.drawConvexPolygon(quad.data(), static_cast<int>(quad.size()));
        from = to;
    }
    travelled += length;
}

void paintKerbsOf(QPainter& painter, const PlanCamera& camera, const Track& road) {
    constexpr double kStripeMetres = 1.5;
    const Mesh& kerbs = road.kerbs;
    double travelled = 0.0;
    for (const glm::uvec3& triangle : kerbs.triangles) {
        // Each step of a kerb has one triangle with a side on the road's edge, where u is 0.
        std::array<unsigned, 3> corners = {triangle.x, triangle.y, triangle.z};
        std::ranges::sort(corners, {},
                          [&kerbs](unsigned corner) { return std::pair(kerbs.uvs[corner].x, kerbs.uvs[corner].y); });
        const QLineF edge(pixelOnTrack(camera, road, kerbs.positions[corners[0]]),
                          pixelOnTrack(camera, road, kerbs.positions[corners[1]]));
        if (kerbs.uvs[corners[1]].x > 0.0F || edge.isNull() || !showsAnyOf(camera, {edge.p1(), edge.p2()})) {
            continue;
        }
        const QPointF square = QPointF(-edge.dy(), edge.dx()) / edge.length();
        const double width =
            QPointF::dotProduct(pixelOnTrack(camera, road, kerbs.positions[corners[2]]) - edge.p1(), square);
        paintKerbStep(painter, edge, std::copysign(std::max(std::abs(width), kKerbPixels), width) * square, travelled,
                      std::max(kStripeMetres * camera.scale, kMinStripePixels));
    }
}

void paintCarPlace(QPainter& painter, const PlanCamera& camera, const Track& road, double distance, double offset) {
    const RoadFrame frame = frameAt(road, distance);
    const QPointF middle = pixelOnTrack(camera, road, frame.pointAt(offset));
    if (camera.viewport().contains(middle)) {
        const QPointF ahead = onPlan(headingOf(frame.forward)) * camera.scale * kCarLengthMetres / 2.0;
        const QPointF aside = onPlan(rightOf(headingOf(frame.forward))) * camera.scale * kCarWidthMetres / 2.0;
        painter.drawPolyline(
            QPolygonF{middle - ahead - aside, middle + ahead - aside, middle + ahead + aside, middle - ahead + aside});
    }
}

void paintPitLaneMarks(QPainter& painter, const PlanCamera& camera, const Track& way, const PitLane& lane) {
    for (const double box : lane.boxes) {
        const RoadFrame frame = frameAt(way, box);
        const double inset = 0.8 * kCarWidthMetres;
        paintCarPlace(painter, camera, way, box,
                      lane.boxSide == kRightSide ? frame.rightWidth - inset : inset - frame.leftWidth);
    }
    for (const double limit : {lane.limitFrom, lane.limitTo}) {
        const RoadFrame frame = frameAt(way, limit);
        painter.drawLine(pixelOnTrack(camera, way, frame.leftEdge), pixelOnTrack(camera, way, frame.rightEdge));
    }
}

/// Only beyond the trap: anywhere else, the name would cover the road.
/// A trap with any gravel that was asked for is the user's. Its first slice may count to the span before it.
void paintGravelName(QPainter& painter, const PlanCamera& camera, const Layout& layout, const BuiltRoad& road,
                     std::size_t side, std::span<const RunoffSlice> trap, LabelRoom& room) {
    const bool isChosen = std::ranges::any_of(trap.subspan(1), [&](const RunoffSlice& slice) {
        return isVergeChosen(layout, road.pointAt(slice.distance), side);
    });
    const QString name = isChosen ? QObject::tr("Your gravel") : QObject::tr("Auto gravel");
    for (const double share : {0.5, 0.25, 0.75, 0.1, 0.9}) {
        const SideSlice slice =
            sideSliceAt(road.track(), std::lerp(trap.front().distance, trap.back().distance, share), side);
        if (const std::optional<QRectF> box = room.takeBeside(camera.pixelOf(slice.pointAt(0.0)),
                                                              labelSizeOf(painter, name), onPlan(slice.outward))) {
            drawLabel(painter, box->center(), Qt::AlignCenter, name, theme().groundPoint);
            return;
        }
    }
}

} // namespace

void paintSurroundings(QPainter& painter, const PlanCamera& camera, const Track& track, const Theme& look) {
    for (std::size_t index = 0; index < track.roadCount(); ++index) {
        for (const std::vector<RunoffSlice>& slices : track.roadAt(index).runoffs) {
            paintRunoff(painter, camera, track, slices, look);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintScenery(painter, camera, track, look);
    painter.setRenderHint(QPainter::Antialiasing, true);
    for (const BarrierLine& barrier : track.barrierLines) {
        paintBarrier(painter, camera, track, barrier, look);
    }
}

void paintKerbs(QPainter& painter, const PlanCamera& camera, const Track& track) {
    painter.setPen(Qt::NoPen);
    for (std::size_t index = 0; index < track.roadCount() && camera.scale >= kMinKerbScale; ++index) {
        paintKerbsOf(painter, camera, track.roadAt(index));
    }
}

void paintRaceMarks(QPainter& painter, const PlanCamera& camera, const std::vector<BuiltRoad>& roads) {
    const Track& track = roads.front().track();
    const bool showsSlots = camera.scale >= kMinSlotScale;
    painter.setPen(QPen(Qt::white, 1.0));
    for (int slot = 0; showsSlots && track.timing && slot < track.timing->gridSlots; ++slot) {
        const RoadPlace place = slotPlace(track, track.timing->start, slot);
        paintCarPlace(painter, camera, track, place.distance, place.offset);
    }
    for (const BuiltRoad& road : std::span(roads).subspan(1)) {
        if (const Branch& branch = road.builtBranch(); branch.pitLane && showsSlots) {
            paintPitLaneMarks(painter, camera, *branch.way, *branch.pitLane);
        }
    }
}

void paintBranchNames(QPainter& painter, const PlanCamera& camera, const std::vector<BuiltRoad>& roads,
                      LabelRoom& room) {
    for (const BuiltRoad& road : std::span(roads).subspan(1)) {
        const Branch& branch = road.builtBranch();
        if (const double length = branch.way->length(); length * camera.scale >= kMinNamedBranchPixels) {
            const SideSlice slice = sideSliceAt(*branch.way, kBranchNameShare * length, branch.joins[0].side);
            drawLabelNear(painter, room, camera.pixelOf(slice.edge), toQString(branch.name).left(kMaxBranchNameLength),
                          theme().faintInk, onPlan(slice.outward));
        }
    }
}

void paintGravelNames(QPainter& painter, const PlanCamera& camera, const Layout& layout, const BuiltRoad& dressed,
                      LabelRoom& room) {
    const auto isGravel = [](const RunoffSlice& slice) { return slice.verge == Surface::Gravel; };
    for (const BuiltRoad& road : dressed.roads()) {
        for (const std::size_t side : kLeftAndRight) {
            for (std::span<const RunoffSlice> rest = road.track().runoffs[side]; !rest.empty();) {
                const std::span<const RunoffSlice> onward(std::ranges::find_if(rest, isGravel), rest.end());
                const std::span<const RunoffSlice> trap(onward.begin(), std::ranges::find_if_not(onward, isGravel));
                rest = onward.subspan(trap.size());
                if (!trap.empty() &&
                    (trap.back().distance - trap.front().distance) * camera.scale >= kMinNamedTrapPixels) {
                    paintGravelName(painter, camera, layout, road, side, trap, room);
                }
            }
        }
    }
}

} // namespace camber::editor
