#include "smoother/fit/corners/guide.hpp"

#include "smoother/fit/cleaning/heights.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// A turn's easing is at most this long, divided by its radians, so that it strays about a metre from the straight.
constexpr double kEasingMetreRadians = 16.0;
/// Evenly spaced points are samples of a curve, and a long step between them need not be a straight.
constexpr double kCurveEasingFactor = 4.0;
/// Where two easings cover this share of a step, it is sampled as one bend.
constexpr double kOneBendShare = 0.8;
/// The guide has a point this often, or more often in a bend, so that the road cannot bulge unseen between two.
constexpr double kGuideStepMetres = 8.0;
constexpr double kGuideStepRadians = 0.15;
constexpr double kMinGuideStepMetres = 2.0;
constexpr double kMaxStepsBetweenEasings = 12.0;
constexpr std::size_t kUsualGuidePointsPerPoint = 3;
/// Where the source has no point, nothing is known to better than this.
constexpr double kMinGuessToleranceMetres = 0.5;

/// A sharper corner of a polygon would get a radius too small to drive.
constexpr double kMaxRoundedRadians = 2.4;
/// A bend with easings cuts its corner a little more than a plain arc does, and needs longer legs. So the arc may take
/// only these shares of the tolerance and of the shorter leg.
constexpr double kArcShareOfTolerance = 0.85;
constexpr double kArcShareOfLeg = 0.3;

/// How the line passes through one of the source's points.
struct Easing {
    glm::dvec3 heading = {0.0, 0.0, 0.0};
    double length = 0.0; ///< m, to each side.
    double turn = 0.0;   ///< Radians.
};

Easing easingAt(const Trace& trace, std::size_t index, bool closed, double metreRadians) {
    if (!closed && (index == 0 || index + 1 == trace.size())) {
        return {};
    }
    const glm::dvec3 in = trace.step(index > 0 ? index - 1 : trace.size() - 1);
    const glm::dvec3 out = trace.step(index);
    const double turn = angleBetween(in, out);
    const glm::dvec3 sum = glm::normalize(in) + glm::normalize(out);
    // Straight back has no middle heading of its own, so the line turns right.
    const glm::dvec3 heading = glm::length(sum) > kNegligible ? sum : glm::dvec3(-in.z, kTiny, in.x);
    return {glm::normalize(heading),
            std::min({glm::length(in), glm::length(out), metreRadians / std::max(turn, kTiny)}), turn};
}

/// How far a cubic that leaves at the easing's heading lies from the straight way, `distance` along it.
glm::dvec3 offsetFromChord(const Easing& easing, const glm::dvec3& direction, double distance) {
    const double fade = distance < easing.length ? 1.0 - distance / easing.length : 0.0;
    return distance * fade * fade * (easing.heading - direction);
}

/// The distances along a step at which the guide gets a point.
void sampleStep(double length, const Easing& first, const Easing& last, std::vector<double>& samples) {
    samples.clear();
    const auto divide = [&samples](double from, double to, double count) {
        for (int i = 1; to > from && i <= static_cast<int>(std::ceil(count)); ++i) {
            samples.push_back(from + (to - from) * i / std::ceil(count));
        }
    };
    const auto stepsIn = [](double metres, double turn) {
        return std::clamp(
            std::max(metres / kGuideStepMetres, std::min(turn / kGuideStepRadians, metres / kMinGuideStepMetres)), 1.0,
            kMaxStepsBetweenEasings);
    };
    if (first.length + last.length > kOneBendShare * length) {
        divide(0.0, length, stepsIn(length, (first.turn + last.turn) / 2.0));
    } else {
        divide(0.0, first.length, stepsIn(first.length, first.turn / 2.0));
        divide(first.length, length - last.length, stepsIn(length - first.length - last.length, 0.0));
        divide(length - last.length, length, stepsIn(last.length, last.turn / 2.0));
    }
    samples.pop_back();
}

void smoothGuideHeights(std::vector<GuidePoint>& guide, const Trace& trace, bool closed) {
    std::vector<double> distances;
    std::ranges::transform(guide, std::back_inserter(distances), &GuidePoint::distance);
    const std::vector<double> heights = smoothHeights(trace, closed, distances);
    for (std::size_t i = 0; i < guide.size(); ++i) {
        guide[i].position.y = heights[i];
    }
}

} // namespace

std::vector<double> polygonRadii(const Trace& trace, bool closed, double tolerance) {
    std::vector<double> radii(trace.size(), 0.0);
    for (std::size_t i = closed ? 0 : 1; i + (closed ? 0 : 1) < trace.size(); ++i) {
        const glm::dvec3 in = trace.step(i > 0 ? i - 1 : trace.size() - 1);
        const double turn = angleBetween(in, trace.step(i));
        const double shorter = std::min(glm::length(in), glm::length(trace.step(i)));
        if (i == 0 && turn < kNegligible) {
            continue; // The start line.
        }
        if (turn * shorter < kEasingMetreRadians || turn > kMaxRoundedRadians || trace.roughHeights) {
            return {};
        }
        radii[i] = std::min(kArcShareOfTolerance * tolerance / (1.0 / std::cos(turn / 2.0) - 1.0),
                            kArcShareOfLeg * shorter / std::tan(turn / 2.0));
    }
    return radii;
}

std::vector<GuidePoint> guideAlong(const Trace& trace, bool closed, double tolerance) {
    std::vector<GuidePoint> guide;
    guide.reserve(kUsualGuidePointsPerPoint * trace.size());
    std::vector<double> samples;
    double distance = 0.0;
    const double easing = (trace.isSteady() ? kCurveEasingFactor : 1.0) * kEasingMetreRadians;
    Easing first = easingAt(trace, 0, closed, easing);
    for (std::size_t i = 0; i + (closed ? 0 : 1) < trace.size(); ++i) {
        const std::size_t next = (i + 1) % trace.size();
        const Easing last = easingAt(trace, next, closed, easing);
        const double length = glm::length(trace.step(i));
        const glm::dvec3 direction = trace.step(i) / length;
        guide.push_back({trace.points[i], distance, tolerance, true});
        sampleStep(length, first, last, samples);
        for (const double sample : samples) {
            SourcePoint point = pointBetween(trace.points[i], trace.points[next], sample / length);
            point.position +=
                offsetFromChord(first, direction, sample) - offsetFromChord(last, direction, length - sample);
            guide.push_back({point, distance + sample, std::max(tolerance, kMinGuessToleranceMetres), false});
        }
        distance += length;
        first = last;
    }
    guide.push_back({closed ? trace.points.front() : trace.points.back(), distance, tolerance, true});
    // A bank that passes 180 goes on counting, as a corkscrew's corners do.
    for (std::size_t i = 1; i < guide.size(); ++i) {
        guide[i].bank = guide[i - 1].bank + std::remainder(guide[i].bank - guide[i - 1].bank, 360.0);
    }
    if (trace.roughHeights) {
        smoothGuideHeights(guide, trace, closed);
    }
    return guide;
}

} // namespace camber
