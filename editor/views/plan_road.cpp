#include "editor/views/plan_road.hpp"

#include "editor/style/marks.hpp"
#include "editor/style/theme.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kRowPixels = 3.0;
constexpr double kMinRoadWidthPixels = 6.0;
constexpr double kWallPixels = 3.0;
constexpr double kArrowSpacingPixels = 110.0;
constexpr double kPieceRiseMetres = 1.5;
constexpr qsizetype kMaxRowsInPiece = 48;

/// A stretch of one look and about one height, which can be drawn above or below the others.
struct RoadPiece {
    QPolygonF left;
    QPolygonF right;
    Span span;
    QColor colour;
    double height = 0.0;             ///< m
    std::vector<QLineF> arrows = {}; ///< Each runs from the arrow's place, one unit ahead.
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

void addArrows(RoadPiece& piece, const QLineF& step, double fromPixels, double toPixels) {
    for (double count = std::ceil(fromPixels / kArrowSpacingPixels - 0.5);
         (count + 0.5) * kArrowSpacingPixels < toPixels; ++count) {
        const QPointF place =
            step.pointAt(((count + 0.5) * kArrowSpacingPixels - fromPixels) / (toPixels - fromPixels));
        piece.arrows.push_back(step.unitVector().translated(place - step.p1()));
    }
}

std::vector<RoadPiece> piecesOf(const PlanCamera& camera, const BuiltRoad& road, const RoadColours& colours) {
    const Track& track = road.track();
    const std::vector<std::size_t> rows = rowsToDraw(track, camera.scale);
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
            continue;
        }
        const Span& span = track.spanOfStep(row);
        const QColor colour = colours.between(row, next);
        const double height = (track.centre(row).y + track.centre(next).y) / 2.0;
        const double rise = std::max(kPieceRiseMetres, 1.0 / camera.scale);
        if (!joined || pieces.back().span != span || pieces.back().colour != colour ||
            std::abs(pieces.back().height - height) > rise || pieces.back().left.size() >= kMaxRowsInPiece) {
            pieces.push_back({{from.p1()}, {from.p2()}, span, colour, height});
        }
        joined = true;
        pieces.back().left.append(to.p1());
        pieces.back().right.append(to.p2());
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

void paintWall(QPainter& painter, const QPolygonF& edge, const QPolygonF& farEdge, const QColor& colour) {
    QPolygonF outside = edge;
    for (qsizetype index = 0; index < edge.size(); ++index) {
        const double width = std::max(pixelsBetween(edge[index], farEdge[index]), 1.0);
        outside[index] += (edge[index] - farEdge[index]) * ((kWallPixels - 1.0) / width);
    }
    paintBand(painter, edge, outside, colour, QPen(colour, 1.0));
}

void paintPiece(QPainter& painter, const RoadPiece& piece, const Theme& colours) {
    if (piece.span.gap) {
        paintBand(painter, piece.left, piece.right, Qt::transparent, QPen(colours.faintInk, 1.0, Qt::DotLine));
        return;
    }
    paintBand(painter, piece.left, piece.right, piece.colour, QPen(colours.roadEdge, 1.0));
    if (piece.span.hasLeftWall()) {
        paintWall(painter, piece.left, piece.right, colours.wall);
    }
    if (piece.span.hasRightWall()) {
        paintWall(painter, piece.right, piece.left, colours.wall);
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

} // namespace

std::vector<std::size_t> rowsToDraw(const Track& track, double scale) {
    std::vector<std::size_t> rows = {0};
    const double spacing = kRowPixels / scale;
    const std::size_t last = track.stepCount();
    for (std::size_t row = 1; row < last; ++row) {
        if (track.distances[row] - track.distances[rows.back()] >= spacing ||
            track.spanOfStep(row) != track.spanOfStep(row - 1)) {
            rows.push_back(row);
        }
    }
    rows.push_back(last);
    return rows;
}

void paintRoad(QPainter& painter, const PlanCamera& camera, const BuiltRoad& road, const RoadColours& colours) {
    std::vector<RoadPiece> pieces = piecesOf(camera, road, colours);
    std::stable_sort(pieces.begin(), pieces.end(),
                     [](const RoadPiece& a, const RoadPiece& b) { return a.height < b.height; });
    const Theme& look = theme();
    for (const RoadPiece& piece : pieces) {
        paintPiece(painter, piece, look);
    }
    paintChequeredLine(painter, rowOnPlan(camera, road, 0));
    if (!road.track().closed) {
        paintChequeredLine(painter, rowOnPlan(camera, road, road.track().stepCount()));
    }
}

} // namespace camber::editor
