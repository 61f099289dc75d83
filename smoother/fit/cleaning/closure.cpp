#include "smoother/fit/cleaning/closure.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber {
namespace {

/// Ends this share of the length apart still make a lap: a recording is often stopped short of the line.
constexpr double kMaxGapShare = 0.03;
/// So does a gap little longer than the longest step, unless it is nearly half the way round, as in an open curve.
constexpr double kMaxGapInSteps = 1.2;
constexpr double kMaxStepGapShare = 0.45;
/// Jitter adds length, but no size, so no more of it counts than this many times the furthest point's distance.
constexpr double kMaxLengthInExtents = 8.0;
/// The ends of a spiral lie one over the other: too steeply to join, and further apart than heights drift in a lap.
constexpr double kMaxClosingSlope = 0.3;
constexpr double kMaxClosingStepMetres = 1.0;
constexpr double kMaxHeightDriftShare = 0.02;
/// Ends that leave within this angle of each other, over both a short and a long share of the length, are one road.
constexpr double kParallelRadians = glm::radians(20.0);
constexpr double kShortLookShare = 0.005;
constexpr double kLongLookShare = 0.02;

/// Two passes over one road differ by no more than these.
constexpr double kSameRoadMetres = 15.0;
constexpr double kSameHeadingRadians = glm::radians(45.0);
constexpr double kMaxOvershootShare = 0.1;
/// A last point repeats the first if it is nearer than both this share of the steps beside it and these metres.
constexpr double kRepeatShare = 0.25;
constexpr double kRepeatMetres = 1.0;

/// A gap that adds less turning than this to the bend that it is in has no sideways offset worth blending out.
constexpr double kMinOffsetRadians = 0.1;
/// A longer gap has room for the road to cross over by itself.
constexpr double kMaxBlendedGapMetres = 4.0 * kSameRoadMetres;
/// An offset is blended out as gently as a change of lane, but within this share of the lap.
constexpr double kBlendLengthInOffsets = 40.0;
constexpr double kMaxBlendShare = 0.25;

/// On a straight this long, a start line this share of the way along has room for a grid behind it.
constexpr double kMinStartStraightMetres = 60.0;
constexpr double kStartShare = 1.0 / 3.0;

/// The way that the line leaves one of its ends, over `metres`.
glm::dvec3 headingFromEnd(std::span<const SourcePoint> points, bool fromLast, double metres) {
    const auto at = [&](std::size_t i) -> const SourcePoint& { return points[fromLast ? points.size() - 1 - i : i]; };
    std::size_t far = 1;
    while (far + 1 < points.size() && planDistance(at(0), at(far)) < metres) {
        ++far;
    }
    return (at(far).position - at(0).position) * glm::dvec3(1.0, 0.0, 1.0);
}

void dropOvershoot(Trace& trace) {
    const glm::dvec3 heading = glm::normalize(trace.step(0));
    const std::vector<double> along = trace.distances();
    const double length = along[trace.size() - 1];
    for (std::size_t i = trace.size() - 1; i >= 3 && length - along[i] < kMaxOvershootShare * length; --i) {
        const double before = glm::dot(trace.at(i - 1) - trace.at(0), heading);
        const double after = glm::dot(trace.at(i) - trace.at(0), heading);
        if (before >= 0.0 || after < 0.0 || angleBetween(trace.step(i - 1), heading) > kSameHeadingRadians) {
            continue;
        }
        const glm::dvec3 crossing = glm::mix(trace.at(i - 1), trace.at(i), before / (before - after));
        if (glm::distance(crossing, trace.at(0)) < std::min(kSameRoadMetres, kMaxGapShare * length)) {
            trace.points.resize(i);
            return;
        }
    }
}

void blendOutOffset(Trace& trace) {
    const std::size_t last = trace.size() - 1;
    const glm::dvec3 arriving = glm::normalize(trace.step(last - 1));
    const glm::dvec3 leaving = glm::normalize(trace.step(0));
    const glm::dvec3 gap = trace.step(last);
    // In a bend the gap points between the two headings. Anything more is a sideways offset.
    const double turn = angleBetween(arriving, leaving);
    if (turn > kSameHeadingRadians ||
        angleBetween(arriving, gap) + angleBetween(gap, leaving) < turn + kMinOffsetRadians) {
        return;
    }
    const glm::dvec3 heading = glm::normalize(arriving + leaving);
    const glm::dvec3 offset = gap - glm::dot(gap, heading) * heading;
    if (glm::length(offset) > kSameRoadMetres || glm::length(gap) > kMaxBlendedGapMetres) {
        return;
    }
    const std::vector<double> along = trace.distances();
    const double blendLength = std::min(kBlendLengthInOffsets * glm::length(offset), kMaxBlendShare * along[last]);
    for (std::size_t i = last; along[last] - along[i] < blendLength; --i) {
        trace.points[i].position += glm::smoothstep(-blendLength, 0.0, along[i] - along[last]) * offset;
    }
}

/// An outline's first point is usually one of its sharp corners, which is no place for a grid.
void startOnTheStraight(Trace& trace) {
    if (angleBetween(trace.step(trace.size() - 1), trace.step(0)) > kSameHeadingRadians &&
        glm::length(trace.step(0)) > kMinStartStraightMetres) {
        trace.points.push_back(trace.points.front());
        trace.points.front() = pointBetween(trace.points[0], trace.points[1], kStartShare);
    }
}

} // namespace

bool looksClosed(std::span<const SourcePoint> points) {
    if (points.size() < 4) {
        return false;
    }
    const double gap = planDistance(points.front(), points.back());
    double length = 0.0;
    double longestStep = 0.0;
    double furthest = 0.0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        length += planDistance(points[i - 1], points[i]);
        longestStep = std::max(longestStep, planDistance(points[i - 1], points[i]));
        furthest = std::max(furthest, planDistance(points.front(), points[i]));
    }
    length = std::min(length, kMaxLengthInExtents * furthest);
    const double rise = std::abs(points.back().position.y - points.front().position.y);
    const bool isSpiral = rise > kMaxClosingSlope * gap + kMaxClosingStepMetres && rise > kMaxHeightDriftShare * length;
    const auto endsAreParallel = [points](double metres) {
        return angleBetween(headingFromEnd(points, false, metres), headingFromEnd(points, true, metres)) <
               kParallelRadians;
    };
    const bool isOutAndBack = gap > 0.0 && gap < 2.0 * kSameRoadMetres && endsAreParallel(kShortLookShare * length) &&
                              endsAreParallel(kLongLookShare * length);
    const bool isNear =
        gap <= kMaxGapShare * length || (gap <= kMaxGapInSteps * longestStep && gap < kMaxStepGapShare * length);
    return isNear && !isSpiral && !isOutAndBack;
}

void closeSeam(Trace& trace) {
    if (trace.size() < 3) {
        return;
    }
    // A point that all but repeats the first gives the closing step no heading.
    const auto dropRepeat = [&trace] {
        const double shorter = std::min(glm::length(trace.step(0)), glm::length(trace.step(trace.size() - 2)));
        if (trace.size() > 3 &&
            glm::length(trace.step(trace.size() - 1)) < std::min(kRepeatShare * shorter, kRepeatMetres)) {
            trace.points.pop_back();
        }
    };
    dropOvershoot(trace);
    dropRepeat();
    if (trace.size() >= kMinRecordedPoints) {
        blendOutOffset(trace);
        dropRepeat();
    }
    startOnTheStraight(trace);
}

} // namespace camber
