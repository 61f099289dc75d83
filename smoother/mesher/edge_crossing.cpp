#include "smoother/mesher/edge_crossing.hpp"

#include "trackformat/from_above.hpp"

#include <glm/vec2.hpp>

namespace camber::mesher {
namespace {

/// Further off, a crossing is more likely another part of the track.
constexpr double kSearchMetres = 100.0;
constexpr double kSearchHalfWidths = 8.0;
/// Keeps the time linear when corners are very dense.
constexpr std::ptrdiff_t kSearchSpans = 64;

struct LegPoint {
    glm::dvec2 projected; ///< m, in the road's plane at the apex.
    double travelled;     ///< m along the leg in that plane.
};

/// The edge from row `start` on, away from the apex. `direction` is 1 or -1.
std::vector<LegPoint> legFrom(const Edge& edge, const Row& apex, std::ptrdiff_t start, int direction,
                              std::ptrdiff_t maxSteps) {
    const auto project = [&](std::ptrdiff_t row) {
        const glm::dvec3 offset = glm::dvec3(edge.point(row)) - glm::dvec3(apex.centre);
        return glm::dvec2(glm::dot(offset, glm::dvec3(apex.tangent)), glm::dot(offset, glm::dvec3(apex.right)));
    };
    std::vector<LegPoint> leg = {{project(start), 0.0}};
    double roadLeft = std::max(kSearchMetres, kSearchHalfWidths * apex.halfWidth);
    for (std::ptrdiff_t row = start; roadLeft > 0.0 && std::ssize(leg) <= maxSteps; row += direction) {
        if (!edge.hasRoad(std::min(row, row + direction))) {
            break;
        }
        roadLeft -= glm::distance(edge.row(row).centre, edge.row(row + direction).centre);
        const glm::dvec2 projected = project(row + direction);
        leg.push_back({projected, leg.back().travelled + glm::distance(leg.back().projected, projected)});
    }
    return leg;
}

/// How far along each of two segments they cross.
std::optional<glm::dvec2> crossingShares(const LegPoint* first, const LegPoint* second) {
    const glm::dvec2 a = first[1].projected - first[0].projected;
    const glm::dvec2 b = second[1].projected - second[0].projected;
    const glm::dvec2 between = second[0].projected - first[0].projected;
    const double sine = crossOf(a, b);
    if (sine == 0.0) {
        return std::nullopt;
    }
    const glm::dvec2 shares = glm::dvec2(crossOf(between, b), crossOf(between, a)) / sine;
    const bool within = shares.x >= 0.0 && shares.x <= 1.0 && shares.y >= 0.0 && shares.y <= 1.0;
    return within ? std::optional(shares) : std::nullopt;
}

} // namespace

std::optional<EdgeCrossing> findEdgeCrossing(const Edge& edge, EdgeRows reversal) {
    const Row& apex = edge.row((reversal.first + reversal.last) / 2);
    const std::ptrdiff_t stepsLeft = edge.stepCount() - (reversal.last - reversal.first);
    const std::ptrdiff_t maxSteps = std::min(kSearchSpans * edge.stepsPerSpan(), stepsLeft - 1);
    const std::vector<LegPoint> before = legFrom(edge, apex, reversal.first, -1, maxSteps);
    const std::vector<LegPoint> after = legFrom(edge, apex, reversal.last, 1, maxSteps);

    for (std::ptrdiff_t back = 0; back + 1 < std::ssize(before); ++back) {
        const double reach = before[back + 1].travelled - before[back].travelled;
        // The two legs of a small lap must not run into each other from behind.
        const std::ptrdiff_t end = std::min(std::ssize(after) - 1, stepsLeft - back - 2);
        for (std::ptrdiff_t on = 0; on < end; ++on) {
            if (const std::optional<glm::dvec2> shares = crossingShares(&before[back], &after[on])) {
                const EdgeRows loop = {reversal.first - back, reversal.last + on};
                const glm::vec3 in = glm::mix(edge.point(loop.first), edge.point(loop.first - 1), shares->x);
                const glm::vec3 out = glm::mix(edge.point(loop.last), edge.point(loop.last + 1), shares->y);
                return EdgeCrossing{loop, 0.5F * (in + out), glm::distance(in, out)};
            }
            // The leg must travel at least the distance between them before it can meet this segment.
            const double clear =
                after[on].travelled + glm::distance(before[back].projected, after[on].projected) - reach;
            on = std::max(on, std::ranges::lower_bound(after, clear, {}, &LegPoint::travelled) - after.begin() - 2);
        }
    }
    return std::nullopt;
}

} // namespace camber::mesher
