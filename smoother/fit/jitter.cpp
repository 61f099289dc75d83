#include "smoother/fit/jitter.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <array>
#include <cmath>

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

/// Points, and the means of runs of them, are clearly apart at some metres and some standard deviations.
constexpr double kMinRunMetres = 3.0;
constexpr double kPointSpacingInJitters = 3.0;
constexpr double kRunSpacingInJitters = 2.5;
/// A run with this many times the usual number of points is a stop, round which a receiver wanders this far.
constexpr double kStopInUsualRuns = 10.0;
constexpr double kStopMetres = 12.0;

/// The smoothing window to each side grows with the jitter, and always holds enough points to fix a parabola.
constexpr double kBaseWindowMetres = 8.0;
constexpr double kWindowInJitters = 6.0;
constexpr double kMinWindowInSteps = 3.5;
constexpr std::size_t kMaxNeighbours = 32;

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

/// The median with each value counted by the length of its step, so that a long stop does not outvote the drive.
double medianByLength(const std::vector<glm::dvec2>& valuesAndLengths, double maxLength) {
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
    return quantileOf(std::move(values), 0.5);
}

SourcePoint meanOf(std::span<const SourcePoint> points) {
    SourcePoint mean = points.front();
    for (std::size_t i = 1; i < points.size(); ++i) {
        mean = pointBetween(mean, points[i], 1.0 / (i + 1));
    }
    return mean;
}

/// A run of far more points than usual is a stop. The runs close to it are the receiver's wandering, and are left out.
std::vector<SourcePoint> withStopsCollapsed(const std::vector<SourcePoint>& means, const std::vector<double>& counts) {
    const double minStopCount = kStopInUsualRuns * quantileOf(counts, 0.5);
    std::vector<SourcePoint> kept;
    for (std::size_t i = 0; i < means.size(); ++i) {
        const SourcePoint& run = means[i];
        const bool isStop = counts[i] >= minStopCount;
        while (isStop && !kept.empty() && planDistance(kept.back(), run) < kStopMetres) {
            kept.pop_back();
        }
        kept.push_back(run);
        while (isStop && i + 1 < means.size() && planDistance(means[i + 1], run) < kStopMetres) {
            ++i;
        }
    }
    return kept;
}

/// A weighted least-squares parabola in the distance along the line.
class ParabolaFit {
public:
    void add(double distance, const glm::dvec3& position, double weight) {
        const glm::dvec3 powers = {1.0, distance, distance * distance};
        normal_ += glm::outerProduct(weight * powers, powers);
        sums_ += glm::outerProduct(position, weight * powers);
    }

    /// Nothing if too few points were added.
    [[nodiscard]] std::optional<glm::dvec3> valueAtZero() const {
        return glm::determinant(normal_) > kNegligible ? std::optional(sums_ * glm::inverse(normal_)[0]) : std::nullopt;
    }

private:
    glm::dmat3 normal_ = glm::dmat3(0.0);
    glm::dmat3 sums_ = glm::dmat3(0.0);
};

} // namespace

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
    return kDeviationsPerMedian * medianByLength(offsetsAndSteps, quantileOf(steps, kMaxStepQuantile));
}

double spacingFor(double jitter) {
    return kMinRunMetres / 2.0 + kPointSpacingInJitters * jitter;
}

void averageSlowRuns(Trace& trace, double jitter) {
    std::vector<glm::dvec3> sums(trace.size() + 1, glm::dvec3(0.0));
    for (std::size_t i = 0; i < trace.size(); ++i) {
        sums[i + 1] = sums[i] + trace.at(i) - trace.at(0);
    }
    std::vector<SourcePoint> means;
    std::vector<double> counts;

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
        counts.push_back(static_cast<double>(count));
    }
    trace.points = withStopsCollapsed(means, counts);
    trace.thin(spacingFor(jitter));
}

void smoothPlan(Trace& trace, double jitter, bool closed) {
    const std::size_t count = trace.size();
    const std::vector<double> along = trace.distances();
    std::vector<SourcePoint> smoothed = trace.points;
    for (std::size_t i = 0; i < count; ++i) {
        const double step = std::min(glm::length(trace.step(i)), glm::length(trace.step((i + count - 1) % count)));
        const double window = std::max(kBaseWindowMetres + kWindowInJitters * jitter, kMinWindowInSteps * step);
        ParabolaFit fit;
        fit.add(0.0, glm::dvec3(0.0), 1.0);
        for (const bool forwards : {false, true}) {
            const std::size_t available = closed ? (count - 1) / 2 : (forwards ? count - 1 - i : i);
            for (std::size_t k = 1; k <= std::min(available, kMaxNeighbours); ++k) {
                const std::size_t j = (forwards ? i + k : i + count - k) % count;
                const double wrap = forwards == (j < i) ? along.back() : 0.0;
                const double share = ((forwards ? along[j] - along[i] : along[i] - along[j]) + wrap) / window;
                if (share >= 1.0) {
                    break;
                }
                const double taper = 1.0 - share * share;
                fit.add(forwards ? share : -share, trace.at(j) - trace.at(i), taper * taper);
            }
        }
        smoothed[i].position += fit.valueAtZero().value_or(glm::dvec3(0.0));
    }
    trace.points = std::move(smoothed);
}

} // namespace camber
