#include "smoother/branches/way_rows.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber::branches {
namespace {

/// A span of the way is no longer than this, or turns or twists no further.
constexpr double kWaySpanMetres = 40.0;
constexpr double kWaySpanRadians = 0.8;
/// Beside the lap, the surface rounds off the creases at the lap's rows. Longer steps would bring them back whole.
constexpr double kMaxJoinStepMetres = 1.0;
/// A corner nearer than this to the start of another span gets none of its own, unless it changes the road.
constexpr double kShortWaySpanMetres = 12.0;
constexpr double kShortestWaySpanMetres = 1.5;

bool describeSameRoad(Corner a, const Corner& b) {
    a.position = b.position;
    a.width = b.width;
    a.bank = b.bank;
    a.radius = b.radius;
    a.commentsAbove = b.commentsAbove;
    a.comment = b.comment;
    return a == b;
}

/// m along the path to each place where a span must start or end, in order.
std::vector<double> breaksOf(const JoinedPath& joined, const mesher::KeptCorners& corners) {
    const Path& path = joined.path;
    const std::array<double, 3> fixed = {joined.joins[0].nose, joined.joins[1].nose, path.back().distance};
    std::vector<double> breaks = {0.0};
    for (std::size_t index = 1; index + 1 < path.size(); ++index) {
        const PathPoint& before = path[index - 1];
        const PathPoint& point = path[index];
        if (point.span == before.span) {
            continue;
        }
        double room = point.distance - breaks.back();
        for (const double other : fixed) {
            room = std::min(room, std::abs(other - point.distance));
        }
        if (point.gap != before.gap || room > kShortWaySpanMetres ||
            (room > kShortestWaySpanMetres && !describeSameRoad(corners[before.span], corners[point.span]))) {
            breaks.push_back(point.distance);
        }
    }
    breaks.insert(breaks.end(), fixed.begin(), fixed.end());
    std::ranges::sort(breaks);
    return breaks;
}

/// A place between two entries of a rising table.
struct TablePlace {
    std::size_t index = 0;
    double share = 0.0;

    TablePlace(const std::vector<double>& table, double value)
        : index(std::upper_bound(table.begin() + 1, table.end() - 1, value) - table.begin() - 1),
          share((value - table[index]) / (table[index + 1] - table[index])) {}

    [[nodiscard]] double in(const std::vector<double>& table) const {
        return glm::mix(table[index], table[index + 1], share);
    }
};

mesher::Row rowBetween(const Path& path, const std::vector<mesher::Row>& rows, const TablePlace& place) {
    const mesher::Row& from = rows[place.index];
    const mesher::Row& to = rows[place.index + 1];
    const PathPoint& first = path[place.index];
    const PathPoint& second = path[place.index + 1];
    const double sag = first.gap ? 0.0 : (second.distance - first.distance) * place.share * (1.0 - place.share) / 2.0;
    const float share = static_cast<float>(place.share);
    const Vec3 tangent = unitOr(glm::mix(from.tangent, to.tangent, share), from.tangent);
    return {glm::mix(first.position, second.position, place.share) + sag * Vec3(from.tangent - to.tangent),
            tangent,
            glm::mix(from.bending, to.bending, share),
            unitOr(flattened(glm::mix(from.right, to.right, share), tangent), from.right),
            glm::mix(from.halfWidth, to.halfWidth, share),
            glm::mix(from.bank, to.bank, share),
            glm::mix(from.twist, to.twist, share)};
}

/// Moves the nearest row to where the outer edge passes each kink of the lap's. While the two edges are close, the
/// sliver between them could not follow the kink otherwise.
void alignWithKinks(const Path& path, const std::vector<mesher::Row>& fine, const PathJoin& join, std::size_t noseRow,
                    std::vector<double>& distances) {
    constexpr double kCloseMetres = 1.5;
    constexpr double kMinShareOfStep = 0.25; // That stays between a moved row and its neighbours.
    const End& end = join.end;
    const std::size_t noseSteps = end.index(distances.size(), noseRow);
    const auto footAt = [&](std::size_t steps) {
        const mesher::Row& row = end.of(fine, steps);
        const float outward = static_cast<float>(signOf(join.edge.side())) * row.halfWidth;
        return join.edge.footOf(planOf(row.centre + outward * row.right));
    };
    std::size_t row = 1;
    LapEdge::Foot near = footAt(0);
    for (std::size_t steps = 0; near.clearance < kCloseMetres && steps + 1 < path.size(); ++steps) {
        const LapEdge::Foot far = footAt(steps + 1);
        for (const LapEdge::Point& point : join.edge.points()) {
            const double share = (point.distance - near.distance) / (far.distance - near.distance);
            if (!point.isKink || !(share >= 0.0 && share < 1.0)) {
                continue;
            }
            const double wanted = glm::mix(end.of(path, steps).distance, end.of(path, steps + 1).distance, share);
            const auto missOf = [&](std::size_t other) { return std::abs(end.of(distances, other) - wanted); };
            while (row + 1 < noseSteps && missOf(row + 1) < missOf(row)) {
                ++row;
            }
            const double roomBefore = end.direction * (wanted - end.of(distances, row - 1));
            if (row < noseSteps &&
                std::min(roomBefore, end.direction * (end.of(distances, row + 1) - wanted)) >
                    kMinShareOfStep * std::abs(end.of(distances, row + 1) - end.of(distances, row))) {
                end.of(distances, row++) = wanted;
            }
        }
        near = far;
    }
}

} // namespace

WayRows placeWayRows(const JoinedPath& joined, const mesher::KeptCorners& corners, int level) {
    const Path& path = joined.path;
    const std::vector<mesher::Row> fine = rowsAlong(path);
    std::vector<double> distances(path.size());
    std::vector<double> spansDue(path.size());
    const double joinSpanMetres = std::min(kWaySpanMetres, std::ldexp(kMaxJoinStepMetres, level));
    for (std::size_t index = 1; index < path.size(); ++index) {
        distances[index] = path[index].distance;
        const double turn = glm::distance(fine[index - 1].tangent, fine[index].tangent) +
                            std::abs(path[index].bank - path[index - 1].bank);
        const bool isInJoin =
            distances[index] < joined.joins[0].ownPlane || distances[index] > joined.joins[1].ownPlane;
        const double spanMetres = isInJoin ? joinSpanMetres : kWaySpanMetres;
        spansDue[index] = spansDue[index - 1] + std::hypot((distances[index] - distances[index - 1]) / spanMetres,
                                                           path[index - 1].gap ? 0.0 : turn / kWaySpanRadians);
    }
    WayRows way;
    const std::vector<double> breaks = breaksOf(joined, corners);
    for (std::size_t index = 0; index + 1 < breaks.size(); ++index) {
        for (std::size_t end = 0; end < 2; ++end) {
            way.noseRows[end] = breaks[index] == joined.joins[end].nose ? way.distances.size() : way.noseRows[end];
        }
        const double first = TablePlace(distances, breaks[index]).in(spansDue);
        const double last = TablePlace(distances, breaks[index + 1]).in(spansDue);
        const double due = last - first;
        const PathPoint& middle = path[TablePlace(distances, (breaks[index] + breaks[index + 1]) / 2.0).index];
        const std::size_t spans = middle.gap ? 1 : static_cast<std::size_t>(std::ceil(due));
        const std::size_t steps = spans << static_cast<unsigned>(level);
        way.spans.insert(way.spans.end(), spans, middle.span);
        way.distances.push_back(breaks[index]);
        for (std::size_t step = 1; step < steps; ++step) {
            const double share = static_cast<double>(step) / static_cast<double>(steps);
            way.distances.push_back(TablePlace(spansDue, first + share * due).in(distances));
        }
    }
    way.distances.push_back(breaks.back());
    for (std::size_t end = 0; end < 2; ++end) {
        alignWithKinks(path, fine, joined.joins[end], way.noseRows[end], way.distances);
    }
    way.rows.reserve(way.distances.size());
    for (const double distance : way.distances) {
        way.rows.push_back(rowBetween(path, fine, {distances, distance}));
    }
    return way;
}

} // namespace camber::branches
