#include "smoother/land/barrier_lines.hpp"

#include <map>

namespace camber::land {
namespace {

/// A shorter ring is a speck between overlapping run-offs.
constexpr double kShortestRingMetres = 14.0;
/// A shorter piece takes the kind of the barrier that leads to it.
constexpr double kShortestPieceMetres = 10.0;
/// Points closer than this would make a kink for a car to catch on.
constexpr double kLeastSpacingMetres = 0.8;
/// A barrier that is nearer than these to road, sideways and in height, would stand on it.
constexpr double kRoadClearanceMetres = 0.25;
constexpr double kRoadHeadroomMetres = 3.5;
/// A point this near a line across the road lies on it, but for rounding.
constexpr double kAbreastMetres = 0.02;

using Ring = std::vector<Border>;

double levelLengthOf(const Border& border) {
    return glm::distance(planOf(border.from), planOf(border.to));
}

std::vector<Ring> ringsOf(std::span<const Border> borders) {
    std::multimap<std::pair<double, double>, const Border*> starts;
    for (const Border& border : borders) {
        starts.emplace(std::pair(border.from.x, border.from.z), &border);
    }
    std::vector<Ring> rings;
    while (!starts.empty()) {
        Ring ring;
        double length = 0.0;
        for (auto next = starts.begin(); next != starts.end();
             next = starts.find({ring.back().to.x, ring.back().to.z})) {
            ring.push_back(*next->second);
            length += levelLengthOf(ring.back());
            starts.erase(next);
        }
        if (length >= kShortestRingMetres) {
            rings.push_back(std::move(ring));
        }
    }
    return rings;
}

class BarrierChoice {
public:
    BarrierChoice(const Site& site, const Runoffs& runoffs, const PanelTree& groundedRoad)
        : site_(site), runoffs_(runoffs), groundedRoad_(groundedRoad),
          groundedLap_(site.panels(),
                       [&site](std::size_t panel) {
                           return site.panels()[panel].road == 0 && site.footingOf(panel) == Footing::Ground;
                       }),
          roads_(site.panels(), [&site](std::size_t panel) { return site.footingOf(panel) != Footing::Gap; }) {}

    [[nodiscard]] Barrier on(const Border& border) const {
        const glm::dvec3 middle = (border.from + border.to) / 2.0;
        std::optional<NearestPoint> road = groundedRoad_.nearestTo(planOf(middle), HUGE_VAL);
        // In a join, a branch that is as wide as the lap reaches to its far edge.
        if (road && !site_.panels()[road->panel].showsSide(road->side)) {
            road = groundedLap_.nearestTo(planOf(middle), HUGE_VAL);
        }
        if (!road || isAcrossAnEnd(border, *road) || isOnRoad(middle) || isOnRoad(border.from) || isOnRoad(border.to)) {
            return Barrier::None;
        }
        return runoffs_.stripOf(road->panel, road->side).barrier;
    }

private:
    /// Where road leaves the ground, the enclosure stays open.
    [[nodiscard]] bool isAcrossAnEnd(const Border& border, const NearestPoint& road) const {
        const Panel& panel = site_.panels()[road.panel];
        const std::size_t end = road.share < 0.5 ? 0 : 1;
        if (panel.joinSide || site_.footingBeside(road.panel, end == 0 ? -1 : 1) == Footing::Ground) {
            return false;
        }
        const glm::dvec2 out = planOf(panel.ends[end].outward(road.side));
        const auto isAbreast = [&](const glm::dvec3& point) {
            return std::abs(glm::dot(planOf(point - panel.ends[end].edges[road.side]), {out.y, -out.x})) <
                   kAbreastMetres;
        };
        return isAbreast(border.from) && isAbreast(border.to);
    }

    [[nodiscard]] bool isOnRoad(const glm::dvec3& point) const {
        bool found = false;
        roads_.visitNear(planOf(point), kRoadClearanceMetres, [&](std::size_t panel) {
            const NearestPoint road = site_.panels()[panel].nearestTo(planOf(point));
            found |= road.distance < kRoadClearanceMetres && std::abs(road.height - point.y) < kRoadHeadroomMetres;
        });
        return found;
    }

    const Site& site_;
    const Runoffs& runoffs_;
    const PanelTree& groundedRoad_;
    PanelTree groundedLap_;
    PanelTree roads_;
};

/// Borders of a ring that have one kind of barrier.
struct Piece {
    Barrier kind = Barrier::None;
    double length = 0.0; ///< m
    std::vector<glm::dvec3> points = {};

    void append(const Piece& next) {
        length += next.length;
        points.insert(points.end(), next.points.begin() + 1, next.points.end());
    }
};

/// Joins each piece to the one before if `joins` says so, round the ring.
template <typename Test>
std::vector<Piece> merged(std::vector<Piece> pieces, const Test& joins) {
    std::vector<Piece> result;
    for (Piece& piece : pieces) {
        if (!result.empty() && joins(result.back(), piece)) {
            result.back().append(piece);
        } else {
            result.push_back(std::move(piece));
        }
    }
    if (result.size() > 1 && joins(result.back(), result.front())) {
        result.back().append(result.front());
        result.erase(result.begin());
    }
    return result;
}

BarrierLine lineOf(const Piece& piece) {
    BarrierLine line = {piece.kind, {piece.points.front()}};
    for (const glm::dvec3& point : std::span(piece.points).first(piece.points.size() - 1).subspan(1)) {
        const auto isApartFrom = [&point](const glm::dvec3& other) {
            return glm::distance(planOf(point), planOf(other)) >= kLeastSpacingMetres;
        };
        if (isApartFrom(line.points.back()) && isApartFrom(piece.points.back())) {
            line.points.emplace_back(point);
        }
    }
    line.points.emplace_back(piece.points.back());
    return line;
}

} // namespace

std::vector<BarrierLine> traceBarriers(const Site& site, const Runoffs& runoffs, const PanelTree& groundedRoad,
                                       const Ground& ground) {
    const auto isSameKind = [](const Piece& before, const Piece& next) { return before.kind == next.kind; };
    const auto isScrap = [](const Piece& before, const Piece& next) {
        return before.kind == next.kind ||
               (before.kind != Barrier::None && next.kind != Barrier::None && next.length < kShortestPieceMetres);
    };
    const BarrierChoice choice(site, runoffs, groundedRoad);
    std::vector<BarrierLine> lines;
    for (const Ring& ring : ringsOf(ground.bordersOfEnclosure())) {
        std::vector<Piece> pieces;
        pieces.reserve(ring.size());
        for (const Border& border : ring) {
            pieces.push_back({choice.on(border), levelLengthOf(border), {border.from, border.to}});
        }
        for (const Piece& piece : merged(merged(std::move(pieces), isSameKind), isScrap)) {
            if (piece.kind != Barrier::None && piece.length >= kLeastSpacingMetres) {
                lines.push_back(lineOf(piece));
            }
        }
    }
    return lines;
}

} // namespace camber::land
