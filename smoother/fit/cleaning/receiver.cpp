#include "smoother/fit/cleaning/receiver.hpp"

#include "trackformat/from_above.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace camber {
namespace {

/// A fix a second at 250 km/h. Points further apart were put there by hand.
constexpr double kMaxRecordedStepMetres = 70.0;
/// Jitter makes three turns in four go the other way from the last, or step back; a road's bends make few do so.
constexpr double kMinZigzagShare = 0.42;
/// The median of a normal error's size is 0.6745 standard deviations.
constexpr double kDeviationsPerMedian = 1.0 / 0.6745;
/// No step weighs more in that median than this quantile of them, so that a lost signal does not decide it.
constexpr double kMaxStepQuantile = 0.9;
/// Of rounding to whole metres: one over the root of 12.
constexpr double kRoundingDeviationMetres = 0.29;

/// A stated accuracy is of both axes together.
constexpr double kAccuracyInDeviations = std::numbers::sqrt2;
/// No fix is trusted to be better than the usual one by more than this.
constexpr double kMinErrorScale = 0.25;

/// The means of two runs of fixes are clearly apart at some metres and some standard deviations.
constexpr double kMinRunMetres = 3.0;
constexpr double kRunSpacingInJitters = 2.5;

double sidewaysPart(const glm::dvec3& vector, const glm::dvec3& heading) {
    const double length = glm::length(planOf(heading));
    return length > 0.0 ? crossOf(planOf(heading), planOf(vector)) / length : 0.0;
}

bool zigzags(const Trace& trace) {
    std::size_t turns = 0;
    std::size_t reversals = 0;
    double before = 0.0;
    for (std::size_t i = 1; i + 1 < trace.size(); ++i) {
        if (const double turn = sidewaysPart(trace.step(i), trace.step(i - 1)); std::abs(turn) > kNegligible) {
            ++turns;
            const bool stepsBack = glm::dot(trace.step(i), trace.step(i - 1)) < 0.0;
            reversals += turn * before < 0.0 || stepsBack ? 1 : 0;
            before = turn;
        }
    }
    return turns >= kMinRecordedPoints / 2 && reversals >= kMinZigzagShare * turns;
}

/// How far a point lies from the cubic through its four neighbours. The offset is scaled so that points with
/// independent errors give offsets of the errors' size. A smooth line gives next to none.
glm::dvec3 offsetFromNeighbours(const Trace& trace, std::size_t i) {
    const std::array<std::size_t, 4> neighbours = {i - 2, i - 1, i + 1, i + 2};
    const double back = glm::length(trace.step(i - 1));
    const double ahead = glm::length(trace.step(i));
    const std::array along = {-back - glm::length(trace.step(i - 2)), -back, ahead,
                              ahead + glm::length(trace.step(i + 1))};
    glm::dvec3 offset(0.0);
    double variance = 1.0;
    for (std::size_t j = 0; j < along.size(); ++j) {
        glm::dvec2 lagrange = {1.0, 1.0}; // Numerator and denominator.
        for (std::size_t k = 0; k < along.size(); ++k) {
            lagrange *= k == j ? glm::dvec2(1.0) : glm::dvec2(0.0, along[j]) - along[k];
        }
        const double weight = lagrange.y != 0.0 ? lagrange.x / lagrange.y : 0.0;
        offset += weight * (trace.points[i].position - trace.points[neighbours[j]].position);
        variance += weight * weight;
    }
    return offset / std::sqrt(variance);
}

/// Each value as often as its step is long, so that a long stop does not outvote the drive.
std::vector<double> repeatedByLength(std::span<const double> values, const std::vector<double>& steps) {
    const double maxStep = quantileOf(steps, kMaxStepQuantile);
    double total = 0.0;
    for (const double step : steps) {
        total += std::min(step, maxStep);
    }
    std::vector<double> repeated;
    double sum = 0.0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        sum += std::min(steps[i], maxStep);
        repeated.resize(1 + static_cast<std::size_t>(sum / total * values.size()), values[i]);
    }
    return repeated;
}

} // namespace

double ReceiverError::newVariance(double seconds) const {
    return jitter * jitter + drift * drift * (1.0 - std::exp(-2.0 * seconds / kDriftSeconds));
}

double robustWeight(double deviations) {
    const double share = std::min(std::abs(deviations) / kWildDeviations, 1.0);
    return (1.0 - share * share) * (1.0 - share * share);
}

double robustDeviation(std::vector<double> sizes) {
    return sizes.empty() ? 0.0 : kDeviationsPerMedian * quantileOf(std::move(sizes), 0.5);
}

double statedDeviation(std::span<const SourcePoint> points) {
    std::vector<double> stated;
    for (const SourcePoint& point : points) {
        if (point.accuracy > 0.0) {
            stated.push_back(point.accuracy);
        }
    }
    return stated.empty() ? 0.0 : quantileOf(std::move(stated), 0.5) / kAccuracyInDeviations;
}

std::vector<double> errorScales(std::span<const SourcePoint> points) {
    const double usual = kAccuracyInDeviations * statedDeviation(points);
    std::vector<double> scales;
    for (const SourcePoint& point : points) {
        scales.push_back(point.accuracy > 0.0 ? std::max(point.accuracy / usual, kMinErrorScale) : 1.0);
    }
    return scales;
}

double measureJitter(const Trace& trace) {
    // A recording has many points, has times, and zigzags. Two signs do, since a lap may be short, a file may lack
    // times, and between fixes that lie far apart the bends hide the zigzag.
    const bool hasMany = trace.size() >= kMinRecordedPoints;
    const bool hasTimes = trace.size() > 0 && trace.points.front().time;
    if (!(hasMany && hasTimes) && !((hasMany || hasTimes) && zigzags(trace))) {
        return 0.0;
    }
    std::vector<double> offsets(trace.size() - 4);
    std::vector<double> steps(offsets.size());
    for (std::size_t i = 2; i + 2 < trace.size(); ++i) {
        offsets[i - 2] = std::abs(sidewaysPart(offsetFromNeighbours(trace, i), trace.at(i + 2) - trace.at(i - 2)));
        steps[i - 2] = glm::length(trace.step(i));
    }
    return quantileOf(steps, 0.5) > kMaxRecordedStepMetres ? 0.0 : robustDeviation(repeatedByLength(offsets, steps));
}

double measureHeightJitter(const Trace& trace) {
    std::vector<double> offsets;
    for (std::size_t i = 2; i + 2 < trace.size(); ++i) {
        offsets.push_back(std::abs(offsetFromNeighbours(trace, i).y));
    }
    // Heights in whole metres may stand still at most points, so the median alone would find no jitter.
    const double wild = kWildDeviations * std::max(robustDeviation(offsets), kRoundingDeviationMetres);
    double sum = 0.0;
    for (const double offset : offsets) {
        sum += offset < wild ? offset * offset : 0.0;
    }
    return std::sqrt(sum / trace.size());
}

void mergeSlowFixes(Trace& trace, double jitter) {
    std::vector<glm::dvec3> sums(trace.size() + 1, glm::dvec3(0.0));
    for (std::size_t i = 0; i < trace.size(); ++i) {
        sums[i + 1] = sums[i] + trace.at(i) - trace.at(0);
    }
    std::size_t means = 0;
    for (std::size_t first = 0, count = 1; first < trace.size(); first += count) {
        // A run is long enough once the next of its size lies clearly further on.
        for (count = 1; first + 2 * count <= trace.size(); ++count) {
            const double apart = glm::length(sums[first + 2 * count] - 2.0 * sums[first + count] + sums[first]) / count;
            if (apart >= kMinRunMetres + kRunSpacingInJitters * jitter * std::sqrt(2.0 / count)) {
                break;
            }
        }
        count = std::min(count, trace.size() - first);
        trace.points[means++] = meanOf(std::span(trace.points).subspan(first, count));
    }
    trace.points.resize(means);
}

} // namespace camber
