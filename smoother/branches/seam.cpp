#include "smoother/branches/seam.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace camber::branches {
namespace {

/// The outer edge leaves the lap's at no less than this slope, until it is this far out. A tangent alone would stay
/// within the lap's facets for a while.
constexpr double kMinTaper = 0.01;
constexpr double kTaperedMetres = 0.15;

/// Moves one edge of a row in plan, and the vertices between it and the middle in proportion.
void moveEdge(Track& way, std::size_t row, std::size_t side, const Vec2& to) {
    const int middle = way.across / 2;
    const Vec2 shift = to - planOf(way.road.positions[vertexFrom(way, row, side, 0)]);
    for (int column = 0; column < middle; ++column) {
        glm::vec3& position = way.road.positions[vertexFrom(way, row, side, column)];
        position = Vec3(position) + (1.0 - static_cast<double>(column) / middle) * Vec3(shift.x, 0.0, shift.y);
    }
}

/// Rows are placed only roughly at the lap's kinks. Where the branch is still thin, a near miss would leave a triangle
/// that stands on edge.
void moveAbreastOfKink(Track& way, std::size_t row, const LapEdge& edge) {
    constexpr double kThinMetres = 0.2;
    constexpr double kMaxShareOfStep = 0.3;
    const auto outerOf = [&](std::size_t of) {
        return planOf(way.road.positions[vertexFrom(way, of, edge.side(), 0)]);
    };
    const Vec2 outer = outerOf(row);
    const LapEdge::Foot foot = edge.footOf(outer);
    if (foot.clearance > kThinMetres) {
        return;
    }
    const double reach =
        kMaxShareOfStep * std::min(glm::distance(outer, outerOf(row - 1)), glm::distance(outer, outerOf(row + 1)));
    for (const LapEdge::Point& point : edge.points()) {
        const Vec2 shift = planOf(point.position - foot.position);
        if (point.isKink && glm::length(shift) < reach) {
            moveEdge(way, row, edge.side(), outer + shift);
            return;
        }
    }
}

/// Inside a hairpin. Moving the shared vertex by different amounts would open a hole.
bool fansOut(const Track& way, std::size_t row, std::size_t next) {
    return way.left(row) == way.left(next) || way.right(row) == way.right(next);
}

void layRowInPlane(Track& way, std::size_t row, const LapEdge& edge, double weight) {
    for (int column = 0; column < way.across; ++column) {
        glm::vec3& position = way.road.positions[way.vertexAt(row, column)];
        glm::vec3& normal = way.road.normals[way.vertexAt(row, column)];
        const LapEdge::Level level = edge.levelAt(planOf(position));
        position.y = static_cast<float>(glm::mix(static_cast<double>(position.y), level.height, weight));
        normal = glm::normalize(glm::mix(Vec3(normal), level.normal, weight));
    }
}

SeamPoint crossingOf(const Track& way, std::size_t row, const LapEdge& edge) {
    constexpr int kHalvings = 18;
    const Vec2 outer = planOf(way.road.positions[vertexFrom(way, row, edge.side(), 0)]);
    const Vec2 middle = planOf(way.centre(row));
    const Vec2 inner = planOf(way.road.positions[vertexFrom(way, row, edge.side(), way.across - 1)]);
    const auto footAt = [&](double across) {
        return edge.footOf(across < 0.5 ? glm::mix(outer, middle, 2.0 * across)
                                        : glm::mix(middle, inner, 2.0 * across - 1.0));
    };
    double outside = 0.0;
    double inside = 1.0;
    for (int halving = 0; halving < kHalvings; ++halving) {
        const double across = (outside + inside) / 2.0;
        (footAt(across).clearance > 0.0 ? outside : inside) = across;
    }
    const LapEdge::Foot foot = footAt(inside);
    return {foot.position, foot.distance, inside};
}

} // namespace

Seam sewToLap(Track& way, const WayRows& rows, const PathJoin& join, std::size_t noseRow) {
    const LapEdge& edge = join.edge;
    const End& end = join.end;
    const std::size_t noseSteps = end.index(way.rowCount(), noseRow);
    const auto footOf = [&](std::size_t row, std::size_t side) {
        return edge.footOf(planOf(way.road.positions[vertexFrom(way, row, side, 0)]));
    };
    for (std::size_t steps = 0; steps <= noseSteps; ++steps) {
        const std::size_t row = end.index(way.rowCount(), steps);
        const LapEdge::Foot foot = steps == 0 ? edge.footAt(join.tip) : footOf(row, edge.side());
        const double minClearance =
            std::min(kTaperedMetres, kMinTaper * std::abs(rows.distances[row] - end.of(rows.distances, 0)));
        if (steps == 0 || foot.clearance < minClearance) {
            moveEdge(way, row, edge.side(),
                     planOf(foot.position) + minClearance * signOf(edge.side()) * rightOf(foot.ahead));
        }
    }
    for (std::size_t steps = 1; steps < noseSteps; ++steps) {
        moveAbreastOfKink(way, end.index(way.rowCount(), steps), edge);
    }
    const LapEdge::Foot start = edge.footAt(join.tip);
    const LapEdge::Foot nose = footOf(noseRow, 1 - edge.side());
    moveEdge(way, noseRow, 1 - edge.side(), planOf(nose.position));

    // Further on, a row's vertices go over from the lap's curved plane to a straight line.
    for (std::size_t steps = 0; steps < way.stepCount(); ++steps) {
        const std::size_t row = end.index(way.rowCount(), steps);
        const double beyond = end.direction * (rows.distances[row] - join.ownPlane);
        if (beyond >= kMinOwnLengthMetres || way.spanOfStep(std::min(row, way.stepCount() - 1)).gap) {
            break;
        }
        if (fansOut(way, row, end.index(way.rowCount(), steps + 1))) {
            throw tooSharpToJoin(end);
        }
        layRowInPlane(way, row, edge, 1.0 - glm::smoothstep(0.0, kMinOwnLengthMetres, beyond));
    }

    Seam seam = {{start.position, start.distance, 0.0}};
    seam.reserve(noseSteps + 1);
    for (std::size_t steps = 1; steps <= noseSteps; ++steps) {
        const SeamPoint point = steps == noseSteps ? SeamPoint{nose.position, nose.distance, 1.0}
                                                   : crossingOf(way, end.index(way.rowCount(), steps), edge);
        if (!(end.direction * (point.distance - seam.back().distance) > 0.0)) {
            throw tooSharpToJoin(end);
        }
        seam.push_back(point);
    }
    return seam;
}

Error tooSharpToJoin(const End& end) {
    return Error(fmt::format("it or the lap bends too sharply where it {}; move its {} corner to a straighter stretch",
                             end.direction > 0 ? "leaves" : "rejoins", end.direction > 0 ? "first" : "last"));
}

} // namespace camber::branches
