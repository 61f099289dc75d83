#include "smoother/fit/closure.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr double kLargestGapShare = 0.03;
constexpr double kSteepestClosingSlope = 0.3;
/// Two passes over one road lie no further apart than this.
constexpr double kSameRoadMetres = 15.0;
constexpr double kSameHeadingRadians = glm::radians(45.0);
constexpr double kLongestOvershootShare = 0.1;
constexpr double kShortestStraightMetres = 60.0;
constexpr double kSteeringMetresForEachMetre = 40.0;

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
    for (std::size_t i = trace.size() - 1; i >= 3 && length - along[i] < kLongestOvershootShare * length; --i) {
        const double before = glm::dot(trace.at(i - 1) - trace.at(0), heading);
        const double after = glm::dot(trace.at(i) - trace.at(0), heading);
        if (before >= 0.0 || after < 0.0 || angleBetween(trace.step(i - 1), heading) > kSameHeadingRadians) {
            continue;
        }
        const glm::dvec3 crossing = glm::mix(trace.at(i - 1), trace.at(i), before / (before - after));
        if (glm::distance(crossing, trace.at(0)) < std::min(kSameRoadMetres, kLargestGapShare * length)) {
            trace.points.resize(i);
            return;
        }
    }
}

void steerIntoLine(Trace& trace) {
    const std::size_t last = trace.size() - 1;
    const glm::dvec3 arriving = glm::normalize(trace.step(last - 1));
    const glm::dvec3 leaving = glm::normalize(trace.step(0));
    const glm::dvec3 gap = trace.step(last);
    // In a bend the gap points between the two headings. Anything more is a sidestep.
    const double turn = angleBetween(arriving, leaving);
    if (turn > kSameHeadingRadians || angleBetween(arriving, gap) + angleBetween(gap, leaving) < turn + 0.1) {
        return;
    }
    const glm::dvec3 heading = glm::normalize(arriving + leaving);
    const glm::dvec3 sidestep = gap - glm::dot(gap, heading) * heading;
    if (glm::length(sidestep) > kSameRoadMetres || glm::length(gap) > 4.0 * kSameRoadMetres) {
        return;
    }
    const std::vector<double> along = trace.distances();
    const double reach = std::min(kSteeringMetresForEachMetre * glm::length(sidestep), along[last] / 4.0);
    for (std::size_t i = last; along[last] - along[i] < reach; --i) {
        trace.points[i].position += glm::smoothstep(-reach, 0.0, along[i] - along[last]) * sidestep;
    }
}

/// An outline's first point is usually one of its sharp corners, which is no place for a grid.
void startOnTheStraight(Trace& trace) {
    if (angleBetween(trace.step(trace.size() - 1), trace.step(0)) > kSameHeadingRadians &&
        glm::length(trace.step(0)) > kShortestStraightMetres) {
        trace.points.push_back(trace.points.front());
        trace.points.front() = pointBetween(trace.points[0], trace.points[1], 1.0 / 3.0);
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
    length = std::min(length, 8.0 * furthest); // Jitter adds length, but no size.
    const double rise = std::abs(points.back().position.y - points.front().position.y);
    const bool isSpiral = rise > kSteepestClosingSlope * gap + 1.0 && rise > 0.02 * length;
    const auto leaveTogether = [points](double metres) {
        return angleBetween(headingFromEnd(points, false, metres), headingFromEnd(points, true, metres)) <
               glm::radians(20.0);
    };
    const bool returnsTheWayItCame =
        gap > 0.0 && gap < 2.0 * kSameRoadMetres && leaveTogether(0.005 * length) && leaveTogether(0.02 * length);
    const bool isNear = gap <= kLargestGapShare * length || (gap <= 1.2 * longestStep && gap < 0.45 * length);
    return isNear && !isSpiral && !returnsTheWayItCame;
}

void closeSeam(Trace& trace) {
    if (trace.size() < 3) {
        return;
    }
    // A point that all but repeats the first gives the closing step no heading.
    const auto dropRepeat = [&trace] {
        const double shorter = std::min(glm::length(trace.step(0)), glm::length(trace.step(trace.size() - 2)));
        if (trace.size() > 3 && glm::length(trace.step(trace.size() - 1)) < std::min(0.25 * shorter, 1.0)) {
            trace.points.pop_back();
        }
    };
    dropOvershoot(trace);
    dropRepeat();
    if (trace.size() >= kFewestRecordedPoints) {
        steerIntoLine(trace);
        dropRepeat();
    }
    startOnTheStraight(trace);
}

} // namespace camber
