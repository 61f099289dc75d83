#include "smoother/fit/cleaning.hpp"

#include "smoother/fit/closure.hpp"
#include "smoother/fit/heights.hpp"
#include "smoother/fit/jitter.hpp"
#include "smoother/fit/strays.hpp"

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
/// A recording's tolerance, in decimetres since it is shown rounded to them: a base, and more for each metre of drift.
constexpr double kBaseToleranceDecimetres = 5.0;
constexpr double kToleranceDecimetresPerMetre = 15.0;

/// Returns the tolerance that what is left of the jitter calls for.
double smoothRecording(Trace& trace, double jitter, bool closed) {
    // A receiver's errors last for many fixes, so there is more of them than neighbouring points show.
    Trace coarse = trace;
    coarse.thin(kDriftMetres);
    const double drift = std::clamp(measureJitter(coarse), kMinDriftInJitters * jitter, kMaxDriftInJitters * jitter);
    smoothPlan(trace, drift, closed);
    trace.thin(spacingFor(drift));
    while (closed && trace.size() > 3 && glm::length(trace.step(trace.size() - 1)) < spacingFor(drift)) {
        trace.points.pop_back();
    }
    return std::round(kToleranceDecimetresPerMetre * drift + kBaseToleranceDecimetres) / 10.0;
}

} // namespace

Trace cleanedTrace(std::span<const SourcePoint> points, const FitOptions& options, FittedLayout& fitted) {
    Trace trace = {{points.begin(), points.end()}};
    trace.thin(kSamePointMetres);
    trace.roughHeights = fitted.heightsSmoothed = hasRoughHeights(trace.points, options.mappedHeights);
    trace.thin(kSamePointMetres);
    if (const double jitter = measureJitter(trace);
        jitter > std::max(kMinJitterMetres, kHarmlessJitterShare * fitted.tolerance)) {
        fitted.noise = jitter;
        fitted.strays = removeOutliers(trace, jitter);
        averageSlowRuns(trace, jitter);
    } else {
        trace.thin(std::max(std::min(fitted.tolerance, kDefaultFitMetres) / 2.0, kCleanSpacingInJitters * jitter));
    }
    fitted.strays += removeStrays(trace, fitted.noise);
    if (options.closed) {
        closeSeam(trace);
        fitted.strays += removeStraysAtSeam(trace, fitted.noise);
    }
    if (fitted.noise > 0.0) {
        const double tolerance = smoothRecording(trace, fitted.noise, options.closed);
        fitted.tolerance = options.tolerance.value_or(std::max(fitted.tolerance, tolerance));
    }
    while (options.closed && trace.size() > 1 && glm::length(trace.step(trace.size() - 1)) < kSamePointMetres) {
        trace.points.pop_back();
    }
    return trace;
}

} // namespace camber
