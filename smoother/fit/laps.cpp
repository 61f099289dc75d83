#include "smoother/fit/laps.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Samples this far apart are clear of jitter and stops.
constexpr double kSampleSpacingMetres = 10.0;
/// A gate is a line across the road. It is wide enough for any line that a car takes, and a receiver's error.
constexpr double kGateHalfWidthMetres = 15.0;
constexpr std::size_t kMaxGates = 400;
/// A pass counts if it is within 45 degrees of the gate's heading.
constexpr double kSameWayCosine = 0.7;
/// A recording of whole laps may stop this far short of the line: some metres, and some of its last steps.
constexpr double kMaxShortfallMetres = 2.0 * kSampleSpacingMetres;
constexpr double kMaxShortfallSteps = 1.5;
/// A later gate is better only if its passes agree better by this much.
constexpr double kSameLineMetres = 2.0;

constexpr double kMinLapExtentMetres = 45.0;
/// Spins and pit stops only make laps longer, so the usual length is a little under the median.
constexpr double kUsualLengthQuantile = 0.4;
/// Laps within this share of the usual length are alike.
constexpr double kAlikeShare = 0.1;
/// A single lap must be this share of the recording, or it is a roundabout on a longer way.
constexpr double kMinShareOfLoneLap = 0.4;
/// Laps that each end this share of their length above or below their start, and by these metres, are a spiral.
constexpr double kSpiralSlope = 0.015;
constexpr double kMinSpiralRiseMetres = 4.0;
/// Penalties, as shares of the usual length: for the first and last laps, which often use the pit lane, and the gap.
constexpr double kOutOrInPenalty = 0.02;
constexpr double kGapMetresPerPenalty = 1000.0;

/// The way back is on the same road if it passes this near to most of the probes along the way out.
constexpr double kRetracedMetres = 8.0;
constexpr std::size_t kProbes = 20;
constexpr std::size_t kMinRetracedProbes = 16;

struct Sample {
    glm::dvec2 position;
    double distance = 0.0; ///< m from the first.
    std::size_t point = 0;
};

glm::dvec2 planOf(const SourcePoint& point) {
    return {point.position.x, point.position.z};
}

std::vector<Sample> samplesAlong(std::span<const SourcePoint> points) {
    std::vector<Sample> samples = {{planOf(points.front())}};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double step = glm::distance(planOf(points[i]), samples.back().position);
        if (step >= kSampleSpacingMetres || (i + 1 == points.size() && step > 0.0)) {
            samples.push_back({planOf(points[i]), samples.back().distance + step, i});
        }
    }
    return samples;
}

/// The laps that start at one sample, and end each time that the line passes it again.
std::vector<Lap> lapsFrom(std::size_t gate, const std::vector<Sample>& samples, std::span<const SourcePoint> points) {
    const glm::dvec2 centre = samples[gate].position;
    const glm::dvec2 heading = glm::normalize(samples[gate + 1].position - centre);
    const auto sampleAfter = [&](std::size_t from, double metres) {
        const auto found = std::ranges::lower_bound(samples.begin() + from + 1, samples.end(),
                                                    samples[from].distance + metres, {}, &Sample::distance);
        return static_cast<std::size_t>(found - samples.begin());
    };
    // Jitter adds up to any distance, so a lap must also get away from the gate.
    const auto nextSampleAway = [&](std::size_t from) {
        while (from < samples.size() && glm::distance(samples[from].position, centre) < kMinLapExtentMetres) {
            ++from;
        }
        return from;
    };
    std::vector<Lap> laps;
    Sample start = samples[gate];
    for (std::size_t i = nextSampleAway(gate) + 1; i < samples.size();) {
        const glm::dvec2 step = samples[i].position - samples[i - 1].position;
        const double before = glm::dot(samples[i - 1].position - centre, heading);
        const double after = glm::dot(samples[i].position - centre, heading);
        const bool reaches = after >= 0.0 || (i + 1 == samples.size() &&
                                              -after < kMaxShortfallMetres + kMaxShortfallSteps * glm::length(step));
        if (before < 0.0 && reaches && after - before > kSameWayCosine * glm::length(step)) {
            const double share = before / (before - after);
            const glm::dvec2 crossing = samples[i - 1].position + share * step;
            if (glm::distance(crossing, centre) < kGateHalfWidthMetres) {
                std::size_t point = samples[i - 1].point;
                while (point < points.size() && glm::dot(planOf(points[point]) - centre, heading) < 0.0) {
                    ++point;
                }
                const Sample end = {crossing, samples[i - 1].distance + share * glm::length(step), point};
                laps.push_back(
                    {start.point, end.point, end.distance - start.distance, glm::distance(start.position, crossing)});
                start = end;
                i = nextSampleAway(i) + 1;
                continue;
            }
        }
        // The line cannot be back before it has covered the straight way there.
        i = sampleAfter(i, glm::distance(samples[i].position, centre) - kGateHalfWidthMetres);
    }
    return laps;
}

double usualLengthOf(std::span<const Lap> laps) {
    std::vector<double> lengths;
    std::ranges::transform(laps, std::back_inserter(lengths), &Lap::length);
    return quantileOf(std::move(lengths), kUsualLengthQuantile);
}

/// m covered by the laps of the usual length; 0 if they are no laps after all.
double lengthLapped(const std::vector<Lap>& laps, std::span<const SourcePoint> points, double whole) {
    const double usual = laps.empty() ? 0.0 : usualLengthOf(laps);
    double lapped = 0.0;
    for (const Lap& lap : laps) {
        const double rise = std::abs(points[lap.last - 1].position.y - points[lap.first].position.y);
        const bool isSpiral = rise > std::max(kMinSpiralRiseMetres, kSpiralSlope * lap.length);
        lapped += std::abs(lap.length - usual) < kAlikeShare * usual && !isSpiral ? usual : 0.0;
    }
    // `lapped` is a whole number of usual laps, so the first test is for two or more.
    return lapped > 1.5 * usual || lapped > kMinShareOfLoneLap * whole ? lapped : 0.0;
}

} // namespace

std::vector<Lap> findLaps(std::span<const SourcePoint> points) {
    if (points.size() < kMinRecordedPoints) {
        return {};
    }
    const std::vector<Sample> samples = samplesAlong(points);
    std::vector<Lap> best;
    double bestLength = 0.0;
    for (std::size_t gate = 0; gate + 1 < samples.size(); gate += 1 + samples.size() / kMaxGates) {
        std::vector<Lap> laps = lapsFrom(gate, samples, points);
        const double length = lengthLapped(laps, points, samples.back().distance);
        if (length == 0.0) {
            continue;
        }
        // Of gates that find as many laps, the first is nearest to where the car set out, but may be in the pit lane.
        const double lapsGained = (length - bestLength) / usualLengthOf(laps);
        if (lapsGained > 0.5 || (lapsGained > -0.5 && laps.front().gap < best.front().gap - kSameLineMetres)) {
            best = std::move(laps);
            bestLength = length;
        }
    }
    return best;
}

std::optional<std::size_t> findTurnaround(std::span<const SourcePoint> points) {
    const std::vector<Sample> samples = samplesAlong(points);
    if (samples.size() < 2 * kProbes) {
        return {};
    }
    const auto at = [&samples](std::size_t i) { return glm::dvec3(samples[i].position, 0.0); };
    const auto chordAt = [&](std::size_t i) { return glm::distance(at(i - 2), at(i + 2)); };
    // The tip is where the line folds most tightly, within the middle fifth of its length.
    std::size_t tip = samples.size() / 2;
    for (std::size_t i = samples.size() * 2 / 5; i < samples.size() * 3 / 5; ++i) {
        tip = chordAt(i) < chordAt(tip) ? i : tip;
    }
    std::size_t retraced = 0;
    for (std::size_t probe = 0; probe < kProbes; ++probe) {
        std::size_t back = tip;
        while (back + 1 < samples.size() &&
               distanceFromStep(at(tip * probe / kProbes), at(back), at(back + 1)) > kRetracedMetres) {
            ++back;
        }
        retraced += back + 1 < samples.size() ? 1 : 0;
    }
    return retraced >= kMinRetracedProbes ? std::optional(samples[tip].point) : std::nullopt;
}

std::size_t cleanestLap(std::span<const Lap> laps) {
    const double usual = usualLengthOf(laps);
    const auto penalty = [&](const Lap& lap) {
        const bool isOutOrIn = &lap == &laps.front() || &lap == &laps.back();
        return std::abs(lap.length / usual - 1.0) + (isOutOrIn ? kOutOrInPenalty : 0.0) +
               lap.gap / kGapMetresPerPenalty;
    };
    return std::ranges::min_element(laps, {}, penalty) - laps.begin();
}

} // namespace camber
