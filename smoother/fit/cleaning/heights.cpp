#include "smoother/fit/cleaning/heights.hpp"

#include "smoother/fit/cleaning/receiver.hpp"
#include "smoother/fit/cleaning/stiff_line.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace camber {
namespace {

/// With fewer points, typed heights that go up and down are hills that were meant.
constexpr std::size_t kMinRoughPoints = 20;
constexpr double kMinHeightJitterMetres = 0.02;
/// Noise makes the slope's changes alternate; along real hills, under this share of them do.
constexpr double kMinHeightZigzagShare = 0.35;
/// A smaller change of slope comes from rounding the heights.
constexpr double kMinSlopeChange = 1e-3;
/// 1/m. A car at 60 m/s stays on a crest of this curvature.
constexpr double kMaxVerticalCurvature = 1.0 / 500.0;

/// A jump this high and over 45 degrees is a receiver's fault, if the road goes on at no more than a road's slope.
constexpr double kCliffMetres = 20.0;
constexpr double kMaxRoadSlope = 0.3;
/// The road stays beyond a cliff for over this many fixes. After a spike it comes back sooner.
constexpr std::size_t kMaxFixesInSpike = 7;
/// The gap between a lap's ends may climb at this slope. Any more is drift.
constexpr double kMaxGapSlope = 0.15;

/// Heights are often rounded, and a receiver's drift or a map's cells put them out by more than their jitter shows.
constexpr double kMinHeightErrorMetres = 0.5;
/// Each round multiplies the stiffness by at most kMaxStiffening, until no curvature is far over the limit.
constexpr int kStiffeningRounds = 30;
constexpr double kMaxStiffening = 4.0;
constexpr double kAcceptedExcess = 1.2;
/// m. That smooths over some hundreds of metres, and any more would cost the fit its digits.
constexpr double kMaxProfileStiffness = 1e10;

bool isCliff(const SourcePoint& from, const SourcePoint& to) {
    return std::abs(to.position.y - from.position.y) > std::max(kCliffMetres, planDistance(from, to));
}

/// The point, at its neighbours' median height if it is on a spike that could be taken for a cliff.
SourcePoint withoutSpike(std::span<const SourcePoint> points, std::size_t middle) {
    const std::size_t reach = std::min({kMaxFixesInSpike, middle, points.size() - 1 - middle});
    std::array<double, 2 * kMaxFixesInSpike + 1> near = {};
    std::ranges::transform(points.subspan(middle - reach, 2 * reach + 1), near.begin(),
                           [](const SourcePoint& point) { return point.position.y; });
    std::nth_element(near.begin(), near.begin() + reach, near.begin() + 2 * reach + 1);
    SourcePoint point = points[middle];
    point.position.y = std::abs(point.position.y - near[reach]) > kCliffMetres / 2.0 ? near[reach] : point.position.y;
    return point;
}

/// The heights with each cliff levelled, and most of the line left where it was.
std::vector<double> withoutCliffs(std::span<const SourcePoint> points) {
    std::vector<double> heights(points.size(), 0.0);
    SourcePoint before = points.front();
    for (std::size_t i = 1; i < points.size(); ++i) {
        const SourcePoint point = withoutSpike(points, i);
        heights[i] = heights[i - 1] - (isCliff(before, point) ? point.position.y - before.position.y : 0.0);
        before = point;
    }
    const double usualShift = quantileOf(heights, 0.5);
    for (std::size_t i = 0; i < points.size(); ++i) {
        heights[i] += points[i].position.y - usualShift;
    }
    return heights;
}

/// Spreads what keeps a lap's ends apart evenly round it. `along` is as from Trace::distances().
void removeDriftRoundLap(std::vector<double>& heights, std::span<const double> along) {
    const double maxGapRise = kMaxGapSlope * (along.back() - along[heights.size() - 1]);
    const double mismatch = heights.back() - heights.front();
    const double drift = mismatch - std::clamp(mismatch, -maxGapRise, maxGapRise);
    for (std::size_t i = 0; i < heights.size(); ++i) {
        heights[i] -= drift * (along[i] / along.back() - 0.5);
    }
}

/// The line is made stiffer wherever it still bends more than a road.
std::vector<glm::dvec1> drivableProfile(std::vector<LineNode<1>> nodes, bool closed) {
    std::vector<glm::dvec1> profile;
    for (int round = 0, stiffened = 1; round < kStiffeningRounds && stiffened > 0; ++round) {
        profile = fitStiffLine(nodes, closed);
        stiffened = 0;
        for (std::size_t before = 0; before + (closed ? 0 : 2) < nodes.size(); ++before) {
            const std::size_t i = (before + 1) % nodes.size();
            const double slopeIn = (profile[i].x - profile[before].x) / nodes[before].step;
            const double slopeOut = (profile[(i + 1) % nodes.size()].x - profile[i].x) / nodes[i].step;
            const double excess =
                2.0 * std::abs(slopeOut - slopeIn) / (nodes[before].step + nodes[i].step) / kMaxVerticalCurvature;
            nodes[i].stiffness =
                std::min(nodes[i].stiffness * std::clamp(excess * excess, 1.0, kMaxStiffening), kMaxProfileStiffness);
            stiffened += excess > kAcceptedExcess ? 1 : 0;
        }
    }
    return profile;
}

} // namespace

bool hasRoughHeights(const Trace& trace, bool areMapped) {
    const std::vector<SourcePoint>& points = trace.points;
    if (points.size() < kMinRoughPoints && !areMapped) {
        return false;
    }
    std::size_t bends = 0;
    std::size_t reversals = 0;
    bool isBumpy = false;
    double before = 0.0;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const glm::dvec3 in = points[i].position - points[i - 1].position;
        const glm::dvec3 out = points[i + 1].position - points[i].position;
        const double runIn = planDistance(points[i - 1], points[i]);
        const double runOut = planDistance(points[i], points[i + 1]);
        if (points.size() >= kMinRecordedPoints && isCliff(points[i - 1], points[i]) &&
            std::abs(out.y) < kMaxRoadSlope * runOut) {
            return true;
        }
        const double bend = out.y * runIn - in.y * runOut;
        if (std::abs(bend) > kMinSlopeChange * runIn * runOut && runIn > 0.0) {
            ++bends;
            reversals += bend * before < 0.0 ? 1 : 0;
            before = bend;
            isBumpy = isBumpy || std::abs(bend) > kMaxVerticalCurvature * runIn * runOut * (runIn + runOut) / 2.0;
        }
    }
    const bool zigzags = reversals >= kMinHeightZigzagShare * bends;
    return isBumpy && (areMapped || (zigzags && measureHeightJitter(trace) > kMinHeightJitterMetres));
}

std::vector<double> smoothHeights(const Trace& trace, bool closed, std::span<const double> distances) {
    const std::vector<double> along = trace.distances();
    std::vector<double> heights = withoutCliffs(trace.points);
    if (closed) {
        removeDriftRoundLap(heights, along);
    }
    const double weight = std::pow(std::max(measureHeightJitter(trace), kMinHeightErrorMetres), -2.0);
    std::vector<LineNode<1>> nodes(distances.size() - (closed ? 1 : 0));
    for (std::size_t i = 0, point = 0; i < nodes.size(); ++i) {
        const bool isMeasured = point < trace.size() && distances[i] > along[point] - kNegligible;
        point += isMeasured ? 1 : 0;
        const double step = i + 1 < distances.size() ? distances[i + 1] - distances[i] : 0.0;
        nodes[i] = {glm::dvec1(heights[point - 1]), isMeasured ? weight : 0.0, step, kProfileStiffness};
    }
    discountWildNodes(nodes, closed);
    const std::vector<glm::dvec1> profile = drivableProfile(std::move(nodes), closed);
    heights.resize(distances.size());
    for (std::size_t i = 0; i < heights.size(); ++i) {
        heights[i] = profile[i % profile.size()].x;
    }
    return heights;
}

} // namespace camber
