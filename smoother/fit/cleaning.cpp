#include "smoother/fit/cleaning.hpp"

#include "smoother/fit/closure.hpp"
#include "smoother/fit/heights.hpp"
#include "smoother/fit/jitter.hpp"
#include "smoother/fit/strays.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Jitter under this share of the tolerance does the fit no harm.
constexpr double kHarmlessJitterShare = 0.12;
constexpr double kLeastJitterMetres = 0.05;
constexpr double kDriftMetres = 15.0;

/// Returns the tolerance that what is left of the jitter calls for.
double smoothRecording(Trace& trace, double jitter, bool closed) {
    // A receiver's errors last for many fixes, so there is more of them than neighbouring points show.
    Trace coarse = trace;
    coarse.thin(kDriftMetres);
    const double remaining = std::clamp(measureJitter(coarse), 0.6 * jitter, 4.0 * jitter);
    smoothPlan(trace, remaining, closed);
    trace.thin(spacingFor(remaining));
    while (closed && trace.size() > 3 && glm::length(trace.step(trace.size() - 1)) < spacingFor(remaining)) {
        trace.points.pop_back();
    }
    return std::round(15.0 * remaining + 5.0) / 10.0;
}

} // namespace

Trace cleanedTrace(std::span<const SourcePoint> points, const FitOptions& options, FittedLayout& fitted) {
    Trace trace = {{points.begin(), points.end()}};
    trace.thin(kSamePointMetres);
    trace.roughHeights = fitted.heightsSmoothed = hasRoughHeights(trace.points, options.mappedHeights);
    trace.thin(kSamePointMetres);
    if (const double jitter = measureJitter(trace);
        jitter > std::max(kLeastJitterMetres, kHarmlessJitterShare * fitted.tolerance)) {
        fitted.noise = jitter;
        fitted.strays = removeOutliers(trace, jitter);
        averageSlowRuns(trace, jitter);
    } else {
        trace.thin(std::max(std::min(fitted.tolerance, kDefaultFitMetres) / 2.0, 15.0 * jitter));
    }
    fitted.strays += removeStrays(trace, fitted.noise);
    if (options.closed) {
        closeSeam(trace);
        fitted.strays += removeStraysAtSeam(trace, fitted.noise);
    }
    if (fitted.noise > 0.0) {
        const double needed = smoothRecording(trace, fitted.noise, options.closed);
        fitted.tolerance = options.tolerance.value_or(std::max(fitted.tolerance, needed));
    }
    while (options.closed && trace.size() > 1 && glm::length(trace.step(trace.size() - 1)) < kSamePointMetres) {
        trace.points.pop_back();
    }
    return trace;
}

} // namespace camber
