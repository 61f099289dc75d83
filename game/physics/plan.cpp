#include "game/physics/plan.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace camber {
namespace {

/// Whether all of `other` lies beyond one edge of `own`, or beyond the corner that faces it.
bool isPartedByAnEdge(const PlanTriangle& own, const PlanTriangle& other) {
    constexpr double kTouching = 1e-4; // m; the road and the land share their edges.
    for (std::size_t corner = 0; corner < own.size(); ++corner) {
        const glm::dvec2 run = own[(corner + 1) % 3] - own[corner];
        const auto across = [&](const glm::dvec2& point) {
            return run.x * (point.y - own[corner].y) - run.y * (point.x - own[corner].x);
        };
        const double depth = across(own[(corner + 2) % 3]);
        const double slack = kTouching * (std::abs(run.x) + std::abs(run.y));
        const std::pair<double, double> range = std::minmax({across(other[0]), across(other[1]), across(other[2])});
        if (slack > 0.0 &&
            (range.second <= std::min(depth, 0.0) + slack || range.first >= std::max(depth, 0.0) - slack)) {
            return true;
        }
    }
    return false;
}

} // namespace

PlanTriangle inPlan(const std::array<glm::vec3, 3>& corners) {
    return {{{corners[0].x, corners[0].z}, {corners[1].x, corners[1].z}, {corners[2].x, corners[2].z}}};
}

bool overlap(const PlanTriangle& a, const PlanTriangle& b) {
    return !isPartedByAnEdge(a, b) && !isPartedByAnEdge(b, a);
}

} // namespace camber
