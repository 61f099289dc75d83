#include "smoother/fit/receiver.hpp"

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

/// A stated accuracy is of both axes together.
constexpr double kAccuracyInDeviations = std::numbers::sqrt2;
/// No fix is trusted to be better than the usual one by more than this.
constexpr double kMinErrorScale = 0.25;

/// The means of two runs of fixes are clearly apart at some metres and some standard deviations.
constexpr double kMinRunMetres = 3.0;
constexpr double kRunSpacingInJitters = 2.5;

double sidewaysPart(const glm::dvec3& vector, const glm::dvec3& heading) {
    const double length = std::sqrt(heading.x * heading.x + heading.z * heading.z);
    return length > 0.0 ? (heading.x * vector.z - heading.z * vector.x) / length : 0.0;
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

/// Each value as often as its step is long, so that a long stop does not outvote the drive.
std::vector<double> repeatedByLength(const std::vector<glm::dvec2>& valuesAndLengths, double maxLength) {
    double total = 0.0;
    for (const glm::dvec2& entry : valuesAndLengths) {
        total += std::min(entry.y, maxLength);
    }
    std::vector<double> values;
    double sum = 0.0;
    for (const glm::dvec2& entry : valuesAndLengths) {
        sum += std::min(entry.y, maxLength);
        values.resize(1 + static_cast<std::size_t>(sum / total * valuesAndLengths.size()), entry.x);
    }
    return values;
}

} // namespace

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

std::vector<glm::dvec3> offsetsFromNeighbours(const Trace& trace) {
    const std::vector<double> along = trace.distances();
    std::vector<glm::dvec3> offsets;
    for (std::size_t i = 2; i + 2 < trace.size(); ++i) {
        const std::array<std::size_t, 4> neighbours = {i - 2, i - 1, i + 1, i + 2};
        glm::dvec3 offset(0.0);
        double variance = 1.0;
        for (const std::size_t j : neighbours) {
            glm::dvec2 lagrange = {1.0, 1.0}; // Numerator and denominator.
            for (const std::size_t k : neighbours) {
                lagrange *= k == j ? glm::dvec2(1.0) : glm::dvec2(along[i], along[j]) - along[k];
            }
            const double weight = lagrange.y != 0.0 ? lagrange.x / lagrange.y : 0.0;
            offset += weight * (trace.points[i].position - trace.points[j].position);
            variance += weight * weight;
        }
        offsets.push_back(offset / std::sqrt(variance));
    }
    return offsets;
}

double measureJitter(const Trace& trace) {
    if (trace.size() < kMinRecordedPoints || !zigzags(trace)) {
        return 0.0;
    }
    const std::vector<glm::dvec3> offsets = offsetsFromNeighbours(trace);
    std::vector<glm::dvec2> offsetsAndSteps;
    std::vector<double> steps;
    for (std::size_t i = 2; i + 2 < trace.size(); ++i) {
        steps.push_back(glm::length(trace.step(i)));
        offsetsAndSteps.emplace_back(std::abs(sidewaysPart(offsets[i - 2], trace.at(i + 2) - trace.at(i - 2))),
                                     steps.back());
    }
    if (quantileOf(steps, 0.5) > kMaxRecordedStepMetres) {
        return 0.0;
    }
    return robustDeviation(repeatedByLength(offsetsAndSteps, quantileOf(steps, kMaxStepQuantile)));
}

void mergeSlowFixes(Trace& trace, double jitter) {
    std::vector<glm::dvec3> sums(trace.size() + 1, glm::dvec3(0.0));
    for (std::size_t i = 0; i < trace.size(); ++i) {
        sums[i + 1] = sums[i] + trace.at(i) - trace.at(0);
    }
    std::vector<SourcePoint> means;
    for (std::size_t first = 0, count = 1; first < trace.size(); first += count) {
        // A run is long enough once the next of its size lies clearly further on.
        for (count = 1; first + 2 * count <= trace.size(); ++count) {
            const double apart = glm::length(sums[first + 2 * count] - 2.0 * sums[first + count] + sums[first]) / count;
            if (apart >= kMinRunMetres + kRunSpacingInJitters * jitter * std::sqrt(2.0 / count)) {
                break;
            }
        }
        count = std::min(count, trace.size() - first);
        means.push_back(meanOf(std::span(trace.points).subspan(first, count)));
    }
    trace.points = std::move(means);
}

} // namespace camber
