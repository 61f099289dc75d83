#include "editor/views/plan_road.hpp"

#include "course/centre_line.hpp"
#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"
#include "game/view/hud/style.hpp"
#include "trackformat/limits.hpp"

#include <algorithm>
#include <array>

namespace camber::editor {
namespace {

constexpr double kRowPixels = 3.0;
constexpr double kMinRoadWidthPixels = 6.0;
constexpr double kWallPixels = 3.0;
constexpr double kArrowSpacingPixels = 110.0;
constexpr double kPieceRiseMetres = 1.5;
/// A branch is drawn as if it lay this much lower, so that the lap covers it where they join.
constexpr double kBranchSinkMetres = 2.0 * kPieceRiseMetres;
constexpr double kParapetPixels = 3.5;
constexpr double kWingPixels = 7.0;
constexpr double kMinNamedStructurePixels = 40.0;
constexpr std::size_t kMaxNamedStructures = 8;
constexpr double kHachureSpacingPixels = 7.0;
constexpr double kMinShownTilt = 0.026;  ///< The sine of 1.5°.
constexpr double kFullHachureTilt = 0.3; ///< At this sine, of 17°, a hachure reaches across the road.
constexpr qsizetype kMaxRowsInPiece = 48;

/// A stretch of one look and about one height, which can be drawn above or below the others.
struct RoadPiece {
    QPolygonF left;
    QPolygonF right;
    Span span;
    QColor colour;
    double height = 0.0; ///< m
    std::optional<StructureKind> structure = {};
    std::vector<QLineF> arrows = {};   ///< Each runs from the arrow's place, one unit ahead.
    std::vector<QLineF> hachures = {}; ///< As on a map, each runs down a bank from its top.
};

/// From the left edge to the right, on the plan. A road that is tiny or on its side still shows.
QLineF rowOnPlan(const PlanCamera& camera, const BuiltRoad& road, std::size_t row) {
    const Track& track = road.track();
    const QLineF edges(camera.pixelOf(road.placed(track.left(row))), camera.pixelOf(road.placed(track.right(row))));
    const double pixels = std::sqrt(edges.dx() * edges.dx() + edges.dy() * edges.dy());
    if (pixels >= kMinRoadWidthPixels || pixels == 0.0) {
        return edges;
    }
    const QPointF half = (edges.p2() - edges.p1()) * (kMinRoadWidthPixels / 2.0 / pixels);
    return {edges.center() - half, edges.center() + half};
}

bool touches(const QRectF& visible, const QLineF& from, const QLineF& to) {
    const auto [left, right] = std::minmax({from.x1(), from.x2(), to.x1(), to.x2()});
    const auto [top, bottom] = std::minmax({from.y1(), from.y2(), to.y1(), to.y2()});
    return right >= visible.left() && left <= visible.right() && bottom >= visible.top() && top <= visible.bottom();
}

/// Metres of road after a row that cannot come into view, even if they run straight toward it.
double hiddenMetresAfter(const QLineF& row, const QRectF& visible, double scale) {
    const QPointF offset = row.center() - visible.center();
    const double pixels =
        std::max(std::abs(offset.x()) - visible.width() / 2.0, std::abs(offset.y()) - visible.height() / 2.0);
    // The middle of a row is off the centre line in a hairpin, so this allows for whole widths at both ends.
    return (pixels - kMinRoadWidthPixels) / scale - 2.0 * kMaxWidthMetres;
}

void addArrows(RoadPiece& piece, const QLineF& step, double fromPixels, double toPixels) {
    for (double count = std::ceil(fromPixels / kArrowSpacingPixels - 0.5);
         (count + 0.5) * kArrowSpacingPixels < toPixels; ++count) {
        const QPointF place =
            step.pointAt(((count + 0.5) * kArrowSpacingPixels - fromPixels) / (toPixels - fromPixels));
        piece.arrows.push_back(step.unitVector().translated(place - step.p1()));
    }
}

/// Between two rows, which are so many pixels along the road.
void addHachures(RoadPiece& piece, const std::array<QLineF, 2>& rows, const std::array<double, 2>& tilts,
                 const std::array<double, 2>& pixels) {
    if (tilts[0] == 0.0 && tilts[1] == 0.0) {
        return;
    }
    for (double count = std::ceil(pixels[0] / kHachureSpacingPixels); count * kHachureSpacingPixels < pixels[1];
         ++count) {
        const double share = (count * kHachureSpacingPixels - pixels[0]) / (pixels[1] - pixels[0]);
        const QPointF left = QLineF(rows[0].p1(), rows[1].p1()).pointAt(share);
        const QPointF right = QLineF(rows[0].p2(), rows[1].p2()).pointAt(share);
        const double tilt = std::lerp(tilts[0], tilts[1], share);
        const QLineF down = tilt > 0.0 ? QLineF(left, right) : QLineF(right, left);
        piece.hachures.emplace_back(down.p1(), down.pointAt(std::min(std::abs(tilt) / kFullHachureTilt, 0.9)));
    }
}

std::optional<StructureKind> structureAfter(const std::vector<Structure>& structures, std::size_t row) {
    const auto next =
        std::ranges::upper_bound(structures, row, {}, [](const Structure& structure) { return structure.rows.last; });
    return next != structures.end() && next->rows.first <= row ? std::optional(next->kind) : std::nullopt;
}

std::vector<RoadPiece> piecesOf(const PlanCamera& camera, const BuiltRoad& road, const RoadColours& colours,
                                const std::vector<Structure>& structures) {
    const Track& track = road.track();
    const std::vector<std::size_t> rows = rowsToDraw(track, camera.scale, structures);
    const QRectF visible = camera.viewport().adjusted(-kWallPixels, -kWallPixels, kWallPixels, kWallPixels);
    std::vector<RoadPiece> pieces;
    bool joined = false;
    QLineF to = rowOnPlan(camera, road, 0);
    for (std::size_t index = 0; index + 1 < rows.size(); ++index) {
        const std::size_t row = rows[index];
        const std::size_t next = rows[index + 1];
        const QLineF from = std::exchange(to, rowOnPlan(camera, road, next));
        if (!touches(visible, from, to)) {
            joined = false;
            const double reach = track.distances[next] + hiddenMetresAfter(to, visible, camera.scale);
            const auto beyond = std::partition_point(rows.begin() + index + 2, rows.end(),
                                                     [&](std::size_t later) { return track.distances[later] < reach; });
            index = beyond - rows.begin() - 2;
            to = rowOnPlan(camera, road, rows[index + 1]);
            continue;
        }
        const Span& span = track.spanOfStep(row);
        const QColor colour = colours.between(row, next);
        const double height = (track.centre(row).y + track.centre(next).y) / 2.0;
        const double rise = std::max(kPieceRiseMetres, 1.0 / camera.scale);
        const std::optional<StructureKind> structure = structureAfter(structures, row);
        if (!joined || pieces.back().structure != structure || pieces.back().span != span ||
            pieces.back().colour != colour || std::abs(pieces.back().height - height) > rise ||
            pieces.back().left.size() >= kMaxRowsInPiece) {
            pieces.push_back({{from.p1()}, {from.p2()}, span, colour, height, structure});
        }
        joined = true;
        pieces.back().left.append(to.p1());
        pieces.back().right.append(to.p2());
        addHachures(pieces.back(), {from, to}, {shownTiltAt(track, row), shownTiltAt(track, next)},
                    {camera.scale * track.distances[row], camera.scale * track.distances[next]});
        if (from.center() != to.center()) {
            addArrows(pieces.back(), {from.center(), to.center()}, camera.scale * track.distances[row],
                      camera.scale * track.distances[next]);
        }
    }
    return pieces;
}

/// Filled without smoothing, so that pieces meet with no seam; the smooth lines along the edges hide the steps.
void paintBand(QPainter& painter, const QPolygonF& first, const QPolygonF& second, const QColor& fill,
               const QPen& edge) {
    QPolygonF outline = first;
    std::copy(second.rbegin(), second.rend(), std::back_inserter(outline));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(outline, Qt::WindingFill);
    painter.setRenderHint(QPainter::Antialiasing, true);
    painter.setPen(edge);
    painter.drawPolyline(first);
    painter.drawPolyline(second);
}

void paintWall(QPainter& painter, const QPolygonF& edge, const QPolygonF& farEdge, const QColor& colour,
               double pixels) {
    QPolygonF outside = edge;
    for (qsizetype index = 0; index < edge.size(); ++index) {
        const double width = std::max(pixelsBetween(edge[index], farEdge[index]), 1.0);
        outside[index] += (edge[index] - farEdge[index]) * ((pixels - 1.0) / width);
    }
    paintBand(painter, edge, outside, colour, QPen(colour, 1.0));
}

void paintPiece(QPainter& painter, const RoadPiece& piece, const Theme& colours) {
    if (piece.span.gap) {
        paintBand(painter, piece.left, piece.right, Qt::transparent, QPen(colours.faintInk, 1.0, Qt::DotLine));
        return;
    }
    if (piece.structure == StructureKind::Tunnel) {
        paintBand(painter, piece.left, piece.right, faded(piece.colour, 0.3F),
                  QPen(colours.roadEdge, 1.0, Qt::DashLine));
        return;
    }
    if (piece.structure == StructureKind::Bridge) {
        paintWall(painter, piece.left, piece.right, colours.ink, kParapetPixels);
        paintWall(painter, piece.right, piece.left, colours.ink, kParapetPixels);
    }
    paintBand(painter, piece.left, piece.right, piece.colour, QPen(colours.roadEdge, 1.0));
    painter.setPen(QPen(colours.bank, 2.0, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(piece.hachures.data(), static_cast<int>(piece.hachures.size()));
    if (piece.span.hasLeftWall()) {
        paintWall(painter, piece.left, piece.right, colours.wall, kWallPixels);
    }
    if (piece.span.hasRightWall()) {
        paintWall(painter, piece.right, piece.left, colours.wall, kWallPixels);
    }
    const double size = std::clamp(pixelsBetween(piece.left.front(), piece.right.front()) / 4.0, 2.5, 6.0);
    painter.setPen(QPen(Qt::white, 1.0));
    for (const QLineF& arrow : piece.arrows) {
        const QPointF ahead = size * (arrow.p2() - arrow.p1());
        const QPointF aside(-ahead.y(), ahead.x());
        painter.drawPolyline(QPolygonF{arrow.p1() - ahead + aside, arrow.p1(), arrow.p1() - ahead - aside});
    }
}

void paintChequeredLine(QPainter& painter, const QLineF& row) {
    constexpr int kSquares = 6;
    const double side = std::max(row.length(), 24.0) / kSquares;
    painter.save();
    painter.translate(row.center());
    painter.rotate(-row.angle());
    const QRectF band(-side * kSquares / 2.0, -side, side * kSquares, 2.0 * side);
    painter.setPen(QPen(Qt::black, 1.0));
    painter.setBrush(Qt::white);
    painter.drawRect(band);
    for (int square = 0; square < kSquares; ++square) {
        painter.fillRect(QRectF(band.left() + square * side, square % 2 == 0 ? -side : 0.0, side, side), Qt::black);
    }
    painter.restore();
}

/// As on a map: wings that splay out from the end of a bridge, and a bar with wings across the mouth of a tunnel.
/// `outward` is 1 at its last row and -1 at its first.
void paintStructureEnd(QPainter& painter, const QLineF& row, StructureKind kind, double outward) {
    if (row.isNull() || !painter.window().contains(row.center().toPoint())) {
        return;
    }
    const QPointF right = (row.p2() - row.p1()) / row.length();
    const QPointF away = outward * QPointF(right.y(), -right.x());
    const QPointF leftFoot = row.p1() - 1.5 * right;
    const QPointF rightFoot = row.p2() + 1.5 * right;
    painter.setPen(QPen(theme().ink, 2.2, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(leftFoot, leftFoot + 0.7 * kWingPixels * (away - right));
    painter.drawLine(rightFoot, rightFoot + 0.7 * kWingPixels * (away + right));
    if (kind == StructureKind::Tunnel) {
        painter.drawLine(leftFoot, rightFoot);
    }
}

void paintStructureMarks(QPainter& painter, const PlanCamera& camera, const BuiltRoad& road,
                         const std::vector<Structure>& structures) {
    const Track& track = road.track();
    // One that crosses the start of a lap has no end there.
    const bool crossesStart = track.closed && structureAfter(structures, 0) &&
                              structureAfter(structures, 0) == structureAfter(structures, track.stepCount() - 1);
    std::size_t named = 0;
    for (const auto& [kind, rows] : structures) {
        if (!crossesStart || rows.first > 0) {
            paintStructureEnd(painter, rowOnPlan(camera, road, rows.first), kind, -1.0);
        }
        if (!crossesStart || rows.last < track.stepCount()) {
            paintStructureEnd(painter, rowOnPlan(camera, road, rows.last), kind, 1.0);
        }
        const QLineF middle = rowOnPlan(camera, road, (2 * rows.first + rows.last) / 3);
        const double pixels = camera.scale * (track.distances[rows.last] - track.distances[rows.first]);
        if (pixels >= kMinNamedStructurePixels && !middle.isNull() && camera.viewport().contains(middle.center()) &&
            ++named <= kMaxNamedStructures) {
            const QPointF left = (middle.p1() - middle.p2()) / middle.length();
            const Qt::Alignment side = left.x() < 0.0 ? Qt::AlignRight : Qt::AlignLeft;
            drawLabel(painter, middle.p1() + kWingPixels * left,
                      side | (left.y() < 0.0 ? Qt::AlignBottom : Qt::AlignTop), structureName(kind), theme().faintInk);
        }
    }
}

} // namespace

double shownTiltAt(const Track& track, std::size_t row) {
    const glm::dvec3 across = track.left(row) - track.right(row);
    return std::abs(across.y) > kMinShownTilt * glm::length(across) ? across.y / glm::length(across) : 0.0;
}

QString structureName(StructureKind kind) {
    return kind == StructureKind::Bridge ? QObject::tr("Bridge") : QObject::tr("Tunnel");
}

std::vector<std::size_t> rowsToDraw(const Track& track, double scale, const std::vector<Structure>& structures) {
    std::vector<std::size_t> rows = {0};
    const double spacing = kRowPixels / scale;
    const std::size_t last = track.stepCount();
    const std::size_t stepsPerSpan = track.stepsPerSpan();
    for (std::size_t row = 1; row < last; ++row) {
        if (track.distances[row] - track.distances[rows.back()] >= spacing ||
            (row % stepsPerSpan == 0 && track.spanOfStep(row) != track.spanOfStep(row - 1))) {
            rows.push_back(row);
        }
    }
    rows.push_back(last);
    Indices ends;
    for (const Structure& structure : structures) {
        ends.insert(ends.end(), {structure.rows.first, structure.rows.last});
    }
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    return ends.empty() ? rows : united(rows, ends);
}

void paintRoads(QPainter& painter, const PlanCamera& camera, const std::vector<BuiltRoad>& roads, const ColourKey& key,
                const BuiltRoad& dressed) {
    const BuiltRoad& lap = roads.front();
    const auto structuresOn = [&dressed](const BuiltRoad& road) {
        const BuiltRoad built = dressed.land() ? dressed.roadAt(road.number()) : BuiltRoad();
        return built.exists() ? structuresOf(built.track(), road.track()) : std::vector<Structure>();
    };
    std::vector<RoadPiece> pieces;
    for (const BuiltRoad& road : roads) {
        for (RoadPiece& piece : piecesOf(camera, road, RoadColours(key, road), structuresOn(road))) {
            piece.height -= road.number() > 0 ? kBranchSinkMetres : 0.0;
            pieces.push_back(std::move(piece));
        }
    }
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const RoadPiece& a, const RoadPiece& b) { return a.height < b.height; });
    const Theme& look = theme();
    for (const RoadPiece& piece : pieces) {
        paintPiece(painter, piece, look);
    }
    for (const BuiltRoad& road : roads) {
        paintStructureMarks(painter, camera, road, structuresOn(road));
    }
    const Track& track = lap.track();
    const RoadFrame start = frameAt(track, track.timing ? track.timing->start : 0.0);
    paintChequeredLine(painter,
                       {camera.pixelOf(track.origin + start.leftEdge), camera.pixelOf(track.origin + start.rightEdge)});
    if (!track.closed) {
        paintChequeredLine(painter, rowOnPlan(camera, lap, track.stepCount()));
    }
}

} // namespace camber::editor
