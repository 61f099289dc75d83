#include "editor/views/profile_marks.hpp"

#include "editor/document/bends.hpp"
#include "editor/document/display_text.hpp"
#include "editor/document/roads.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "editor/views/plan_marks.hpp"
#include "editor/views/plan_road.hpp"
#include "game/view/hud/style.hpp"

#include <algorithm>
#include <cmath>

namespace camber::editor {
namespace {

constexpr double kMinHeightLinePixels = 26.0;
constexpr double kMinDistanceLinePixels = 80.0;
constexpr double kLandSamplePixels = 2.0;
constexpr double kPierSpacingPixels = 14.0;
constexpr double kMinBankAcrossPixels = 70.0;
constexpr double kBankLabelDropPixels = 22.0;
constexpr double kProfileNumberPixels = 16.0; ///< Between two corners' numbers.
constexpr double kProfileLabelPixels = 60.0;  ///< From the middle of a corner's label to a number.
constexpr double kTunnelBoreMetres = 5.8;
constexpr double kMinTunnelBorePixels = 7.0;
/// The road is drawn in short runs, so that those out of view can be skipped.
constexpr qsizetype kMaxPointsInProfileRun = 64;

void paintStructureInProfile(QPainter& painter, const Profile& profile, const Structure& structure) {
    const ProfileCamera& camera = profile.camera;
    const BuiltRoad& road = profile.road;
    const double from = std::max(road.track().distances[structure.rows.first], camera.distanceAt(camera.plot.left()));
    const double to = std::min(road.track().distances[structure.rows.last], camera.distanceAt(camera.plot.right()));
    const double pixels = (to - from) * camera.pixelsPerMetreAlong();
    if (pixels < 1.0) {
        return;
    }
    const auto spaced = [&](double spacing) {
        QPolygonF line;
        const int steps = static_cast<int>(std::ceil(pixels / spacing));
        for (int step = 0; step <= steps; ++step) {
            const double distance = std::lerp(from, to, static_cast<double>(step) / steps);
            line.append(camera.pixelOf(distance, road.pointAt(distance).position.y));
        }
        return line;
    };
    QPolygonF line = spaced(kLandSamplePixels);
    painter.setPen(QPen(theme().ink, 1.0));
    if (structure.kind == StructureKind::Bridge) {
        for (const QPointF& top : spaced(kPierSpacingPixels)) {
            painter.drawLine(top, {top.x(), camera.pixelOf(0.0, profile.landHeightAt(camera.distanceAt(top.x()))).y()});
        }
        drawThickLine(painter, line.translated(0.0, 2.5), theme().ink, 2);
    } else {
        const QPolygonF roof =
            line.translated(0.0, -std::max(kTunnelBoreMetres * camera.pixelsPerMetreUp(), kMinTunnelBorePixels));
        painter.setBrush(theme().paper);
        painter.drawPolygon(line + QPolygonF(QList<QPointF>(roof.rbegin(), roof.rend())));
    }
    const QString name = structureName(structure.kind);
    if (pixels > painter.fontMetrics().horizontalAdvance(name) / 2.0) {
        const double middle = (from + to) / 2.0;
        const QPointF under =
            camera.pixelOf(middle, std::min(profile.landHeightAt(middle), road.pointAt(middle).position.y));
        drawLabel(painter,
                  {under.x(), std::min(under.y() + 6.0, camera.plot.bottom() - painter.fontMetrics().height() - 4.0)},
                  Qt::AlignTop, name, theme().faintInk);
    }
}

void paintBankLabels(QPainter& painter, const Profile& profile) {
    const QRectF& plot = profile.camera.plot;
    const std::vector<Corner>& corners = cornersOf(profile.layout, profile.road.number());
    LabelRoom room(painter.window());
    double lastX = -HUGE_VAL;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        if (leanOf(corners[corner]) == 0.0) {
            continue;
        }
        const QPointF centre = profile.pixelOfCorner(corner) + QPointF(0.0, kBankLabelDropPixels);
        if (centre.x() - lastX < kPickPixels) {
            continue;
        }
        lastX = centre.x();
        const double turn = turnAt(profile.layout, cornerItem(corner, profile.road.number()));
        const QString text = QObject::tr("Bank %1").arg(bankText(corners[corner], turn));
        QRectF box = boxAround(centre, labelSizeOf(painter, text));
        box.moveLeft(std::max(plot.left(), std::min(box.left(), plot.right() - box.width())));
        box.moveBottom(std::min(box.bottom(), plot.bottom()));
        if (plot.left() <= centre.x() && centre.x() <= plot.right() && room.take(box)) {
            drawLabel(painter, box.center(), Qt::AlignCenter, text, theme().faintInk);
        }
    }
}

} // namespace

QPointF Profile::pixelOfCorner(std::size_t corner) const {
    const std::vector<Corner>& corners = cornersOf(layout, road.number());
    // A branch's ends are at the lap's height, whatever their own.
    const bool isJoined = road.number() > 0 && (corner == 0 || corner + 1 == corners.size());
    return camera.pixelOf(road.distanceOf(corner),
                          isJoined ? road.centre(road.rowOf(corner)).y : corners[corner].position.y);
}

double Profile::landHeightAt(double distance) const {
    // By its share of the length, since the land may be that of a moment ago.
    const double place = std::clamp(distance / camera.length, 0.0, 1.0) * static_cast<double>(land.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), land.size() - 2);
    return std::lerp(land[before], land[before + 1], place - static_cast<double>(before));
}

void paintProfileAxes(QPainter& painter, const ProfileCamera& camera) {
    const QRect area = camera.plot.toRect();
    const Theme& colours = theme();
    painter.setPen(colours.faintInk);
    const double heightInterval = niceInterval(kMinHeightLinePixels / camera.pixelsPerMetreUp());
    for (double line = std::ceil(camera.lowest / heightInterval); line * heightInterval <= camera.highest; ++line) {
        const int y = static_cast<int>(camera.pixelOf(0.0, line * heightInterval).y());
        painter.fillRect(area.left(), y, area.width(), 1, colours.majorGrid);
        painter.drawText(QRect(0, y - 10, area.left() - 10, 20), Qt::AlignRight | Qt::AlignVCenter,
                         QObject::tr("%1 m").arg(line * heightInterval + 0.0));
    }
    const double distanceInterval = niceInterval(kMinDistanceLinePixels / camera.pixelsPerMetreAlong());
    for (double line = std::ceil(camera.distanceAt(area.left() - 0.5) / distanceInterval);
         line * distanceInterval <= camera.distanceAt(area.right()); ++line) {
        const int x = static_cast<int>(camera.pixelOf(line * distanceInterval, 0.0).x());
        painter.fillRect(x, area.top(), 1, area.height(), colours.grid);
        painter.drawText(QRect(x - 50, area.bottom() + 2, 100, 20), Qt::AlignCenter,
                         lengthText(line * distanceInterval + 0.0));
    }
}

void paintProfileLand(QPainter& painter, const Profile& profile, const BuiltRoad& dressed) {
    const ProfileCamera& camera = profile.camera;
    const BuiltRoad& road = profile.road;
    const QRectF area = camera.plot;
    QPolygonF line;
    const int samples = static_cast<int>(area.width() / kLandSamplePixels) + 1;
    for (int sample = 0; sample <= samples; ++sample) {
        const double distance = camera.distanceAt(area.left() + area.width() * sample / samples);
        line.append(camera.pixelOf(distance, profile.landHeightAt(distance)));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().contour, 0.45F));
    painter.drawPolygon(line + QPolygonF{area.bottomRight(), area.bottomLeft()});
    painter.setRenderHint(QPainter::Antialiasing, true);
    drawThickLine(painter, line, theme().contour, 2);
    const BuiltRoad built = dressed.roadAt(road.number());
    for (const Structure& structure :
         built.exists() ? structuresOf(built.track(), road.track()) : std::vector<Structure>()) {
        paintStructureInProfile(painter, profile, structure);
    }
}

void paintProfileBanks(QPainter& painter, const Profile& profile) {
    const ProfileCamera& camera = profile.camera;
    const BuiltRoad& road = profile.road;
    // From the lower edge to the higher, and enlarged if the heights' scale would hide it.
    const Track& track = road.track();
    const std::vector<std::size_t> rows = rowsToDraw(track, camera.pixelsPerMetreAlong());
    QPolygonF above;
    QPolygonF below;
    painter.setRenderHint(QPainter::Antialiasing, true);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(theme().bank, 0.8F));
    for (const std::size_t row : rows) {
        const double tilt = std::abs(shownTiltAt(track, row));
        const double across = camera.pixelsPerMetreUp() * glm::distance(track.left(row), track.right(row));
        const QPointF half(0.0, tilt * std::max(across, kMinBankAcrossPixels) / 2.0);
        const QPointF centre = camera.pixelOf(track.distances[row], road.centre(row).y);
        above.append(centre - half);
        below.prepend(centre + half);
        if (tilt == 0.0 || row == rows.back()) {
            if (above.size() > 2) {
                painter.drawPolygon(above + below);
            }
            above = below = {centre};
        }
    }
    paintBankLabels(painter, profile);
}

void paintProfileRoad(QPainter& painter, const Profile& profile, const ColourKey& key) {
    const ProfileCamera& camera = profile.camera;
    const BuiltRoad& road = profile.road;
    const Track& track = road.track();
    const RoadColours colours(key, road);
    const std::vector<std::size_t> rows = rowsToDraw(track, camera.pixelsPerMetreAlong());
    const auto pixelOfRow = [&](std::size_t row) { return camera.pixelOf(track.distances[row], road.centre(row).y); };
    for (std::size_t index = 0; index + 1 < rows.size();) {
        const Span& span = track.spanOfStep(rows[index]);
        const QColor colour = colours.between(rows[index], rows[index + 1]);
        QPolygonF line = {pixelOfRow(rows[index])};
        do {
            line.append(pixelOfRow(rows[++index]));
        } while (index + 1 < rows.size() && track.spanOfStep(rows[index]) == span &&
                 colours.between(rows[index], rows[index + 1]) == colour && line.size() < kMaxPointsInProfileRun);
        if (span.gap || line.back().x() < 0.0 || line.front().x() > painter.window().width()) {
            continue;
        }
        if (profile.land.empty()) {
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.setPen(Qt::NoPen);
            painter.setBrush(faded(colour, 0.3F));
            painter.drawPolygon(
                line + QPolygonF{{line.back().x(), camera.plot.bottom()}, {line.front().x(), camera.plot.bottom()}});
        }
        painter.setRenderHint(QPainter::Antialiasing, true);
        drawThickLine(painter, line, colour, 3);
        if (!profile.land.empty()) {
            drawThickLine(painter, line.translated(0.0, -1.5), theme().roadEdge, 1);
        }
        if (span.walls != Walls::None) {
            drawThickLine(painter, line.translated(0.0, -5.0), theme().wall, 2);
        }
    }
}

void paintProfileNumbers(QPainter& painter, const Profile& profile, std::optional<std::size_t> labelled) {
    painter.setPen(theme().faintInk);
    const QSizeF size(kProfileNumberPixels, painter.fontMetrics().height());
    const double labelX = labelled ? profile.pixelOfCorner(*labelled).x() : HUGE_VAL;
    double freeX = profile.camera.plot.left() - kPickPixels;
    for (std::size_t corner = 0; corner < cornersOf(profile.layout, profile.road.number()).size(); ++corner) {
        const QPointF dot = profile.pixelOfCorner(corner);
        if (dot.x() >= freeX && dot.x() <= profile.camera.plot.right() + kPickPixels &&
            std::abs(dot.x() - labelX) > kProfileLabelPixels) {
            const QString text = QString::number(corner + 1);
            painter.drawText(boxAround(dot - QPointF(0.0, kPickPixels + size.height() / 2.0), size),
                             Qt::AlignCenter | Qt::TextDontClip, text);
            freeX = dot.x() + kProfileNumberPixels + painter.fontMetrics().horizontalAdvance(text);
        }
    }
}

void paintProfileJumps(QPainter& painter, const ProfileCamera& camera, const std::vector<JumpArc>& jumps) {
    for (const JumpArc& jump : jumps) {
        QPolygonF line;
        for (const glm::dvec3& point : jump.path) {
            line.append(camera.pixelOf(jump.lipDistance + planDistance(jump.path.front(), point), point.y));
        }
        painter.setPen(jumpPen(jump));
        painter.drawPolyline(line);
    }
}

} // namespace camber::editor
