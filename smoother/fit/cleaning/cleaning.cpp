#include "smoother/fit/cleaning/cleaning.hpp"

#include "smoother/fit/cleaning/closure.hpp"
#include "smoother/fit/cleaning/heights.hpp"
#include "smoother/fit/cleaning/receiver.hpp"
#include "smoother/fit/cleaning/stiff_line.hpp"
#include "smoother/fit/cleaning/strays.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Jitter under this share of the tolerance, or under kMinJitterMetres, does the fit no harm.
constexpr double kHarmlessJitterShare = 0.12;
constexpr double kMinJitterMetres = 0.05;
/// Between points this many times the jitter apart, harmless jitter turns the heading by a few degrees only.
constexpr double kCleanSpacingInJitters = 15.0;
/// A receiver's slow drift shows between points this far apart.
constexpr double kDriftMetres = 15.0;
/// Bends also show at that spacing, so the drift is trusted only within these multiples of the jitter.
constexpr double kMinDriftInJitters = 0.6;
constexpr double kMaxDriftInJitters = 4.0;
/// A recording's tolerance, and the least spacing of its points: a base, and more for each metre of error.
constexpr double kBaseToleranceMetres = 0.5;
constexpr double kToleranceInErrors = 1.5;
constexpr double kBaseSpacingMetres = 1.5;
constexpr double kSpacingInErrors = 3.0;

double spacingFor(double error) {
    return kBaseSpacingMetres + kSpacingInErrors * error;
}

/// m. A receiver's errors last for many fixes, so there is more of them than neighbouring points show.
double errorOfRecording(Trace coarse, double jitter) {
    coarse.thin(kDriftMetres);
    return std::clamp(measureJitter(coarse), kMinDriftInJitters * jitter, kMaxDriftInJitters * jitter);
}

void fitRobustly(Trace& trace, double error, bool closed) {
    std::vector<double> weights = errorScales(trace.points);
    std::ranges::transform(weights, weights.begin(), [error](double scale) { return std::pow(scale * error, -2.0); });
    std::vector<LineNode<2>> nodes = planNodesOf(trace, weights);
    discountWildNodes(nodes, closed);
    smoothPlan(trace, nodes, closed);
}

/// Thins a lap's closing step like the rest.
void thinRound(Trace& trace, double spacing, bool closed) {
    trace.thin(spacing);
    while (closed && trace.size() > 3 && glm::length(trace.step(trace.size() - 1)) < spacing) {
        trace.points.pop_back();
    }
}

} // namespace

Trace cleanedTrace(std::span<const SourcePoint> points, const FitOptions& options, FittedLayout& fitted) {
    Trace trace = {{points.begin(), points.end()}};
    trace.thin(kSamePointMetres);
    trace.roughHeights = fitted.heightsSmoothed = hasRoughHeights(trace, options.mappedHeights);
    trace.thin(kSamePointMetres);
    const double jitter = measureJitter(trace);
    fitted.strays = removeStops(trace);
    if (jitter > std::max(kMinJitterMetres, kHarmlessJitterShare * fitted.tolerance)) {
        fitted.noise = jitter;
        mergeSlowFixes(trace, jitter);
        trace.thin(spacingFor(jitter));
    } else {
        trace.thin(std::max(std::min(fitted.tolerance, kDefaultFitMetres) / 2.0, kCleanSpacingInJitters * jitter));
    }
    fitted.strays += removeStrays(trace, fitted.noise > 0.0);
    if (options.closed) {
        closeSeam(trace);
        fitted.strays += removeDetours(trace, true, fitted.noise > 0.0);
    }
    if (fitted.noise > 0.0 && trace.size() > 2) {
        const double error = errorOfRecording(trace, fitted.noise);
        fitRobustly(trace, error, options.closed);
        thinRound(trace, spacingFor(error), options.closed);
        const double tolerance = rounded(kBaseToleranceMetres + kToleranceInErrors * error, kTenths);
        fitted.tolerance = options.tolerance.value_or(std::max(fitted.tolerance, tolerance));
    }
    while (options.closed && trace.size() > 1 && glm::length(trace.step(trace.size() - 1)) < kSamePointMetres) {
        trace.points.pop_back();
    }
    return trace;
}

} // namespace camber
