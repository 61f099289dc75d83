#include "smoother/fit/heights.hpp"

#include "smoother/fit/receiver.hpp"
#include "smoother/fit/stiff_line.hpp"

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
/// A spike stands out from the median of this many points on each side, by more than a hill of this slope would.
constexpr std::size_t kSpikePoints = 7;
constexpr double kHillSlope = 0.05;
/// m². No one offset counts for more in the jitter, so that a cliff does not swamp it.
constexpr double kMaxSquaredOffset = 100.0;
/// The gap between a lap's ends may climb at this slope. Any more is drift.
constexpr double kMaxGapSlope = 0.15;

/// The profile is smoothed on an even grid, which a few far-flung points must not make huge.
constexpr double kHeightGridMetres = 5.0;
constexpr double kMaxGridStepsPerPoint = 16.0;
/// Smoothing over a length L leaves noise of curvature in proportion to jitter * sqrt(spacing / L^5). With this factor
/// on the fifth root, that is about a tenth of kMaxVerticalCurvature.
constexpr double kSmoothingFactor = 17.0;
constexpr double kMinFirstSmoothingMetres = 10.0;
constexpr double kMaxFirstSmoothingMetres = 60.0;
constexpr double kMaxSmoothingMetres = 400.0;
/// Each round multiplies the stiffness by at most kMaxStiffening, until no curvature is far over the limit.
constexpr int kStiffeningRounds = 30;
constexpr double kMaxStiffening = 4.0;
constexpr double kAcceptedExcess = 1.2;

bool isCliff(const SourcePoint& from, const SourcePoint& to) {
    return std::abs(to.position.y - from.position.y) > std::max(kCliffMetres, planDistance(from, to));
}

double heightJitterOf(const Trace& trace) {
    double sum = 0.0;
    for (const glm::dvec3& offset : offsetsFromNeighbours(trace)) {
        sum += std::min(offset.y * offset.y, kMaxSquaredOffset);
    }
    return std::sqrt(sum / trace.size());
}

/// The heights with each spike cut down to the median of its neighbours.
std::vector<SourcePoint> withoutSpikes(const std::vector<SourcePoint>& points) {
    std::vector<SourcePoint> cut = points;
    for (std::size_t i = 1; i + 1 < points.size(); ++i) {
        const std::size_t halfWindow = std::min({kSpikePoints, i, points.size() - 1 - i});
        std::array<double, 2 * kSpikePoints + 1> near = {};
        std::transform(&points[i - halfWindow], &points[i + halfWindow] + 1, near.begin(),
                       [](const SourcePoint& point) { return point.position.y; });
        std::nth_element(near.begin(), near.begin() + halfWindow, near.begin() + 2 * halfWindow + 1);
        const double hill = kHillSlope * planDistance(points[i - halfWindow], points[i + halfWindow]);
        cut[i].position.y = std::abs(points[i].position.y - near[halfWindow]) > std::max(kCliffMetres / 2.0, hill)
                                ? near[halfWindow]
                                : points[i].position.y;
    }
    return cut;
}

/// The heights with each cliff levelled, and most of the line left where it was.
std::vector<double> withoutCliffs(const std::vector<SourcePoint>& points) {
    std::vector<double> heights(points.size(), 0.0);
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double rise = points[i].position.y - points[i - 1].position.y;
        heights[i] = heights[i - 1] - (isCliff(points[i - 1], points[i]) ? rise : 0.0);
    }
    const double usualShift = quantileOf(heights, 0.5);
    for (std::size_t i = 0; i < points.size(); ++i) {
        heights[i] += points[i].position.y - usualShift;
    }
    return heights;
}

/// The line is made stiffer wherever it still bends more than a road.
std::vector<double> smoothProfile(const std::vector<double>& rough, bool closed, double spacing,
                                  double smoothingMetres) {
    const auto stiffnessOver = [spacing](double metres) { return std::pow(metres, 4.0) / spacing; };
    const std::size_t count = rough.size();
    std::vector<StiffLine::Node> nodes(count, {1.0, spacing, stiffnessOver(smoothingMetres)});
    const double maxStiffness = stiffnessOver(kMaxSmoothingMetres);
    std::vector<double> smooth;
    for (int round = 0, stiffened = 1; round < kStiffeningRounds && stiffened > 0; ++round) {
        smooth = StiffLine(nodes, closed).fit(rough);
        stiffened = 0;
        for (std::size_t i = closed ? 0 : 1; i + (closed ? 0 : 1) < count; ++i) {
            const double bend = smooth[i > 0 ? i - 1 : count - 1] - 2.0 * smooth[i] + smooth[i + 1 < count ? i + 1 : 0];
            const double excess = std::abs(bend) / (spacing * spacing * kMaxVerticalCurvature);
            nodes[i].stiffness =
                std::min(maxStiffness, nodes[i].stiffness * std::clamp(excess * excess, 1.0, kMaxStiffening));
            stiffened += excess > kAcceptedExcess ? 1 : 0;
        }
    }
    return smooth;
}

} // namespace

bool hasRoughHeights(std::span<const SourcePoint> points, bool areMapped) {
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
    return isBumpy &&
           (areMapped || (zigzags && heightJitterOf({{points.begin(), points.end()}}) > kMinHeightJitterMetres));
}

std::vector<double> smoothHeights(const Trace& trace, bool closed, std::span<const double> distances) {
    std::vector<double> along = trace.distances();
    std::vector<double> heights = withoutCliffs(withoutSpikes(trace.points));
    along.resize(trace.size() + (closed ? 1 : 0));
    const double length = along.back();
    if (closed) {
        const double maxGapRise = kMaxGapSlope * (length - along[trace.size() - 1]);
        const double mismatch = heights.back() - heights.front();
        const double drift = mismatch - std::clamp(mismatch, -maxGapRise, maxGapRise);
        for (std::size_t i = 0; i < trace.size(); ++i) {
            heights[i] -= drift * (along[i] / length - 0.5);
        }
        heights.push_back(heights.front());
    }

    const std::size_t steps =
        static_cast<std::size_t>(std::clamp(length / kHeightGridMetres, 2.0, kMaxGridStepsPerPoint * trace.size()));
    const double spacing = length / steps;
    std::vector<double> grid(steps + (closed ? 0 : 1));
    for (std::size_t i = 0, next = 1; i < grid.size(); ++i) {
        while (next + 1 < along.size() && along[next] < i * spacing) {
            ++next;
        }
        const double run = std::max(along[next] - along[next - 1], kTiny);
        grid[i] = std::lerp(heights[next - 1], heights[next], (i * spacing - along[next - 1]) / run);
    }

    const double jitter = heightJitterOf(trace);
    const double smoothingMetres =
        std::clamp(kSmoothingFactor * std::pow(jitter * jitter * length / trace.size(), 1.0 / 5.0),
                   kMinFirstSmoothingMetres, kMaxFirstSmoothingMetres);
    grid = smoothProfile(grid, closed, spacing, smoothingMetres);

    std::vector<double> result;
    for (const double distance : distances) {
        const std::size_t step = std::min(static_cast<std::size_t>(distance / spacing), steps - 1);
        result.push_back(std::lerp(grid[step], grid[(step + 1) % grid.size()], distance / spacing - step));
    }
    return result;
}

} // namespace camber
