#include "smoother/fit/source/edges.hpp"

#include "smoother/fit/cleaning/stiff_line.hpp"
#include "trackformat/error.hpp"

#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Edges are paired at points a metre apart, or further on a long road, since every pair is tried.
constexpr double kEdgeStepMetres = 1.0;
constexpr double kMaxEdgeSteps = 4000.0;
constexpr std::size_t kDirectionProbes = 64;
/// How far a traced point may be from the real edge.
constexpr double kTracingErrorMetres = 0.3;
/// Lines that lie nearer than this for the most part, or further anywhere, are not one road's edges.
constexpr double kMinEdgesApartMetres = 1.0;
constexpr double kMaxEdgesApartMetres = 100.0;

using Rung = std::pair<std::size_t, std::size_t>;

Trace evenEdge(const Trace& edge, bool closed) {
    const double steps = std::clamp(lengthOf(edge.points) / kEdgeStepMetres, 3.0, kMaxEdgeSteps);
    return {evenlyAlong(edge, closed, static_cast<std::size_t>(steps)), true};
}

std::size_t nearestOnEdge(const Trace& edge, const SourcePoint& point) {
    return std::ranges::min_element(edge.points, {}, [&](const SourcePoint& own) { return planDistance(own, point); }) -
           edge.points.begin();
}

/// Makes `other` run as `edge` does and, on a lap, start beside it.
void alignEdge(const Trace& edge, Trace& other, bool closed) {
    double agreement = 0.0;
    for (std::size_t probe = 0; probe < kDirectionProbes; ++probe) {
        const std::size_t i = probe * (edge.size() - 1) / kDirectionProbes;
        agreement +=
            glm::dot(edge.step(i), other.step(std::min(nearestOnEdge(other, edge.points[i]), other.size() - 2)));
    }
    if (agreement < 0.0) {
        std::ranges::reverse(other.points);
    }
    if (closed) {
        std::rotate(other.points.begin(), other.points.begin() + nearestOnEdge(other, edge.points.front()),
                    other.points.end());
    }
}

/// The ladder between the edges whose rungs are shortest in all: dynamic time warping. Unlike nearest points, it never
/// jumps to another stretch.
std::vector<Rung> rungsBetween(const Trace& edge, const Trace& other) {
    const std::size_t columns = other.size();
    std::vector<bool> cameAlongEdge(edge.size() * columns);
    std::vector<double> costs(columns, HUGE_VAL);
    costs[0] = 0.0;
    for (std::size_t i = 0; i < edge.size(); ++i) {
        for (std::size_t j = 0; j < columns; ++j) {
            const bool alongEdge = j == 0 || (i > 0 && costs[j] < costs[j - 1]);
            cameAlongEdge[i * columns + j] = alongEdge;
            costs[j] = costs[alongEdge ? j : j - 1] + glm::distance(edge.at(i), other.at(j));
        }
    }
    std::vector<Rung> rungs = {{edge.size() - 1, columns - 1}};
    while (rungs.back() != Rung(0, 0)) {
        const auto [i, j] = rungs.back();
        rungs.push_back(cameAlongEdge[i * columns + j] ? Rung(i - 1, j) : Rung(i, j - 1));
    }
    std::ranges::reverse(rungs);
    return rungs;
}

/// m to an edge, about one of its points.
double distanceFromEdge(const glm::dvec3& place, const Trace& edge, std::size_t near) {
    return std::min(distanceFromStep(place, edge.at(near), edge.at(std::min(near + 1, edge.size() - 1))),
                    distanceFromStep(place, edge.at(near), edge.at(near > 0 ? near - 1 : 0)));
}

SourcePoint middleOfRung(const Trace& edge, const Trace& other, const Rung& rung) {
    const auto [i, j] = rung;
    SourcePoint middle = edge.points[i];
    const glm::dvec3 across = other.points[j].position - middle.position;
    middle.position += across / 2.0;
    const glm::dvec3 place = (edge.at(i) + other.at(j)) / 2.0;
    middle.width = distanceFromEdge(place, edge, i) + distanceFromEdge(place, other, j);
    const bool otherIsLeft = glm::cross(edge.step(std::min(i, edge.size() - 2)), across).y > 0.0;
    middle.bank = glm::degrees(std::atan2(otherIsLeft ? across.y : -across.y, middle.width));
    return middle;
}

} // namespace

std::vector<SourcePoint> centreBetween(const Trace& edge, const Trace& other, bool closed) {
    const Trace first = evenEdge(edge, closed);
    Trace second = evenEdge(other, closed);
    alignEdge(first, second, closed);
    Trace centre = {{}, true};
    std::vector<double> widths;
    for (const Rung& rung : rungsBetween(first, second)) {
        // Where one edge goes on past the other's end, the rungs fan out from that end.
        if (rung.first > 0 && rung.second > 0 && rung.first + 1 < first.size() && rung.second + 1 < second.size()) {
            centre.points.push_back(middleOfRung(first, second, rung));
            widths.push_back(centre.points.back().width);
        }
    }
    if (widths.size() < 3 || std::ranges::max(widths) > kMaxEdgesApartMetres) {
        throw Error(fmt::format("the two edges lie over {:g} m apart in places; check that both are of one road, and "
                                "that each is whole",
                                kMaxEdgesApartMetres));
    }
    if (quantileOf(widths, 0.5) < kMinEdgesApartMetres) {
        throw Error("the two edges are one line; give --other-edge the road's other side");
    }
    centre.points = evenlyAlong(centre, closed, first.size());
    smoothPlan(centre, planNodesOf(centre, std::vector(centre.size(), std::pow(kTracingErrorMetres, -2.0))), closed);
    for (SourcePoint& point : centre.points) {
        point.width = std::max(point.width, kMinEdgesApartMetres);
    }
    return centre.points;
}

} // namespace camber
