// Iteratively reweighted least squares. The line of least weighted curvature and length is easy to find, and it is
// the quickest when the weights are what curvature and length cost in time along it. So the two are found in turn.

#include "course/quickest_line.hpp"

#include "course/line_solver.hpp"
#include "course/racing_line.hpp"
#include "course/time_gradient.hpp"

#include <glm/common.hpp>

namespace camber {
namespace {

/// Twice as many gain under 0.1% of a lap's time.
constexpr int kIterations = 28;
constexpr int kRoundsPerIteration = 3;
constexpr int kRoundsToSettle = 40;

/// The share of the way that the weights go toward the costs. It falls, or they would swing from apex to apex.
constexpr double kFirstShare = 0.33;
constexpr double kShareDecay = 0.1;
/// A cost counts for no more than this many times the weight so far.
constexpr double kLargestGrowth = 3.0;
/// One station at an apex bears the whole bend's cost, so costs are spread over about this length.
constexpr double kSpreadMetres = 6.0;

// Shares of what bending would cost if all the grip were in use: at first, and at least. The least keeps the line
// smooth where the engine and not the grip sets the speed.
constexpr double kFirstBendingShare = 0.1;
constexpr double kLeastBendingShare = 0.03;
constexpr double kFirstLengthShare = 0.5;
/// m/s². A bend that takes less is as good as straight, and its cost says nothing of a sharper one's.
constexpr double kSlightCornering = 0.2;

/// The weight of a squared curvature that makes 1 g of cornering cost as much as the time that a metre takes.
double fullBendingWeight(double squaredSpeed) {
    return squared(squaredSpeed / kGravity) / std::sqrt(squaredSpeed);
}

/// Weights whose gradient is that of the time.
std::vector<LineWeights> weightsFrom(const Line& line, std::span<const StationCost> costs) {
    std::vector<LineWeights> weights(costs.size());
    for (long i = 0; i < line.size(); ++i) {
        const double curvature = std::max(std::abs(line[i].path.curvature), kSlightCornering / costs[i].squaredSpeed);
        weights[i] = {costs[i].perCurvature / (2.0 * curvature * std::max(line[i].length, 0.5 * line.spacing)),
                      costs[i].perMetre};
    }
    const double kept = kSpreadMetres / (kSpreadMetres + line.spacing);
    for (const long way : {1L, -1L}) {
        for (long step = 0; step < line.size(); ++step) {
            const long i = way > 0 ? step : line.size() - 1 - step;
            const LineWeights& last = weights[line.wrap(i - way)];
            weights[i] = {glm::mix(weights[i].bending, last.bending, kept),
                          glm::mix(weights[i].length, last.length, kept)};
        }
    }
    for (std::size_t i = 0; i < weights.size(); ++i) {
        weights[i].bending += kLeastBendingShare * fullBendingWeight(costs[i].squaredSpeed);
    }
    return weights;
}

} // namespace

void quickenLine(Route& route, const PointCar& car) {
    const TimeGradient even = timeGradientOf(Line(route), car);
    std::vector<LineWeights> weights;
    weights.reserve(even.costs.size());
    for (const StationCost& cost : even.costs) {
        weights.push_back({kFirstBendingShare * fullBendingWeight(cost.squaredSpeed),
                           kFirstLengthShare / std::sqrt(cost.squaredSpeed)});
    }
    LineSolver solver(route);
    for (int iteration = 1; iteration < kIterations; ++iteration) {
        solver.step(weights, kRoundsPerIteration);
        const std::vector<LineWeights> wanted = weightsFrom(solver.line(), timeGradientOf(solver.line(), car).costs);
        const double share = kFirstShare / (1.0 + kShareDecay * iteration);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const double bending = std::min(wanted[i].bending, kLargestGrowth * weights[i].bending);
            weights[i] = {glm::mix(weights[i].bending, bending, share),
                          glm::mix(weights[i].length, wanted[i].length, share)};
        }
    }
    solver.step(weights, kRoundsToSettle);
    Route quick = route;
    for (long i = 0; i < quick.size(); ++i) {
        quick[i].place.offset = solver.offsetAt(i);
    }
    settleLine(quick);
    // On a road that a car can hardly drive, the costs mislead.
    if (timeGradientOf(Line(quick), car).seconds < even.seconds) {
        route = std::move(quick);
    }
}

} // namespace camber
