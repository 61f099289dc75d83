#include "smoother/fit/laps/laps.hpp"

#include "trackformat/from_above.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Samples this far apart are clear of jitter and stops.
constexpr double kSampleSpacingMetres = 10.0;
/// A gate is a line across the road. The narrow one is wide enough for any line that a car takes and a good receiver's
/// error; the wide one, for a phone's drift.
constexpr double kNarrowGateMetres = 15.0;
constexpr double kWideGateMetres = 60.0;
constexpr std::size_t kMaxGates = 400;
/// A gate whose laps are this many, and this share of the recording, ends the search.
constexpr std::size_t kAmpleLaps = 30;
constexpr double kAmpleShare = 0.9;
/// A pass counts if it is within 45 degrees of the gate's heading.
constexpr double kSameWayCosine = 0.7;
/// A recording of whole laps may stop this far short of the line: some metres, and some of its last steps.
constexpr double kMaxShortfallMetres = 2.0 * kSampleSpacingMetres;
constexpr double kMaxShortfallSteps = 1.5;
/// A later gate is better only if it finds this much more, or its passes agree better by these metres.
constexpr double kClearGainLaps = 0.2;
constexpr double kSameLineMetres = 2.0;

/// A lap gets at least this far from its gate, which a receiver that stands still does not.
constexpr double kMinLapExtentMetres = 45.0;
/// Two laps are alike if their lengths agree to this share, and points equally far round them lie, on average, within
/// a gate's reach and a share of the lap.
constexpr double kAlikeShare = 0.1;
constexpr double kAlikePhaseShare = 0.02;
constexpr int kAlikeProbes = 8;
/// A single lap must be this share of the recording, or it is a roundabout on a longer way.
constexpr double kMinShareOfLoneLap = 0.4;
/// Laps that all end this share of their length above or below their start, and by these metres, are a spiral.
constexpr double kSpiralSlope = 0.015;
constexpr double kMinSpiralRiseMetres = 4.0;
/// Penalties, as shares of the usual length: for the first and last laps, which often use the pit lane, and the gap.
constexpr double kOutOrInPenalty = 0.02;
constexpr double kGapMetresPerPenalty = 1000.0;

/// The way back is on the same road if it passes this near to most of the probes along the way out.
constexpr double kRetracedMetres = 8.0;
constexpr std::size_t kRetraceProbes = 20;
constexpr std::size_t kMinRetracedProbes = 16;

struct Sample {
    glm::dvec2 position;
    double distance = 0.0; ///< m from the first.
    std::size_t point = 0;
};

std::vector<Sample> samplesAlong(std::span<const SourcePoint> points) {
    std::vector<Sample> samples = {{planOf(points.front().position)}};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double step = glm::distance(planOf(points[i].position), samples.back().position);
        if (step >= kSampleSpacingMetres || (i + 1 == points.size() && step > 0.0)) {
            samples.push_back({planOf(points[i].position), samples.back().distance + step, i});
        }
    }
    return samples;
}

/// The laps that start at one sample, and end each time that the line passes within `reach` metres of it again.
std::vector<Lap> lapsFrom(std::size_t gate, double reach, const std::vector<Sample>& samples,
                          std::span<const SourcePoint> points) {
    const glm::dvec2 centre = samples[gate].position;
    const glm::dvec2 heading = glm::normalize(samples[gate + 1].position - centre);
    const auto sampleAfter = [&](std::size_t from, double metres) {
        const double furthest = from + 2.0 + std::max(metres, 0.0) / kSampleSpacingMetres;
        const std::vector<Sample>::const_iterator found = std::ranges::lower_bound(
            samples.begin() + from + 1,
            samples.begin() + static_cast<std::ptrdiff_t>(std::min<double>(samples.size(), furthest)),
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
            if (glm::distance(crossing, centre) < reach) {
                std::size_t point = samples[i - 1].point;
                while (point < points.size() && glm::dot(planOf(points[point].position) - centre, heading) < 0.0) {
                    ++point;
                }
                const Sample end = {crossing, samples[i - 1].distance + share * glm::length(step), point};
                laps.push_back({start.point, end.point, end.distance - start.distance,
                                glm::distance(start.position, crossing), static_cast<int>(laps.size()) + 1});
                start = end;
                i = nextSampleAway(i) + 1;
                continue;
            }
        }
        // The line cannot be back before it has covered the straight way there.
        i = sampleAfter(i, glm::distance(samples[i].position, centre) - reach);
    }
    return laps;
}

double usualLengthOf(std::span<const Lap> laps) {
    std::vector<double> lengths;
    std::ranges::transform(laps, std::back_inserter(lengths), &Lap::length);
    return quantileOf(std::move(lengths), kUsualLapQuantile);
}

const Sample& sampleAtPoint(const std::vector<Sample>& samples, std::size_t point) {
    return *std::ranges::lower_bound(samples.begin(), samples.end() - 1, point, {}, &Sample::point);
}

/// Each run of one lap number that ends where it began.
std::vector<Lap> numberedLaps(const std::vector<Sample>& samples, std::span<const SourcePoint> points) {
    std::vector<Lap> laps;
    bool numbersRise = true;
    for (std::size_t first = 0, last = 1; last <= points.size(); ++last) {
        if (last < points.size() && points[last].lap == points[first].lap) {
            continue;
        }
        const double length = sampleAtPoint(samples, last).distance - sampleAtPoint(samples, first).distance;
        const double gap = planDistance(points[first], points[std::min(last, points.size() - 1)]);
        if (points[first].lap && gap < std::min(2.0 * kWideGateMetres, kAlikeShare * length) &&
            length > 2.0 * kMinLapExtentMetres) {
            numbersRise = numbersRise && *points[first].lap > (laps.empty() ? 0 : laps.back().number);
            laps.push_back({first, last, length, gap, *points[first].lap});
        }
        first = last;
    }
    for (std::size_t k = 0; k < laps.size() && !numbersRise; ++k) {
        laps[k].number = static_cast<int>(k) + 1;
    }
    return laps;
}

/// One way to cut a recording into laps.
struct Cutting {
    std::vector<Lap> laps = {};
    double usual = 0.0;    ///< m; a lap's length.
    std::size_t alike = 0; ///< Laps like the cleanest, itself included.

    /// m covered by those, less half a lap, so that two laps beat one of twice the length.
    [[nodiscard]] double merit() const { return (alike - 0.5) * usual; }
};

Cutting cuttingOf(std::vector<Lap> laps, double reach, const std::vector<Sample>& samples,
                  std::span<const SourcePoint> points) {
    const auto allClimb = [&](double sign) {
        return std::ranges::all_of(laps, [&](const Lap& lap) {
            return sign * (points[lap.last - 1].position.y - points[lap.first].position.y) >
                   std::max(kMinSpiralRiseMetres, kSpiralSlope * lap.length);
        });
    };
    if (laps.empty() || allClimb(1.0) || allClimb(-1.0)) {
        return {};
    }
    const auto placeIn = [&](const Lap& lap, double share) {
        const double distance = sampleAtPoint(samples, lap.first).distance + share * lap.length;
        return std::ranges::lower_bound(samples.begin(), samples.end() - 1, distance, {}, &Sample::distance)->position;
    };
    const Lap model = laps[cleanestLap(laps)];
    const std::size_t alike = std::ranges::count_if(laps, [&](const Lap& lap) {
        double apart = 0.0;
        for (int probe = 0; probe < kAlikeProbes; ++probe) {
            const double share = (probe + 0.5) / kAlikeProbes;
            apart += glm::distance(placeIn(lap, share), placeIn(model, share)) / kAlikeProbes;
        }
        return std::abs(lap.length - model.length) < kAlikeShare * model.length &&
               apart < reach + kAlikePhaseShare * model.length;
    });
    return {std::move(laps), model.length, alike};
}

/// Tries gates all along the recording, or only those beside a start line.
std::vector<Lap> lapsByShape(const std::vector<Sample>& samples, std::span<const SourcePoint> points,
                             const std::optional<TimingLine>& line) {
    std::vector<std::size_t> gates;
    for (std::size_t i = 0; i + 1 < samples.size(); ++i) {
        if (!line || glm::distance(samples[i].position, planOf(line->position)) <
                         std::max(kNarrowGateMetres, samples[i + 1].distance - samples[i].distance)) {
            gates.push_back(i);
        }
    }
    Cutting best;
    for (const double reach : {kNarrowGateMetres, kWideGateMetres}) {
        for (std::size_t k = 0; k < gates.size(); k += 1 + gates.size() / kMaxGates) {
            Cutting cutting = cuttingOf(lapsFrom(gates[k], reach, samples, points), reach, samples, points);
            // Only laps that repeat show that a wide gate has not caught some other stretch.
            if (cutting.alike < 2 &&
                (reach == kWideGateMetres || cutting.usual <= kMinShareOfLoneLap * samples.back().distance)) {
                continue;
            }
            // Of gates that do as well, the first is nearest to where the car set out, but may be in the pit lane.
            const double lapsGained = (cutting.merit() - best.merit()) / std::max(cutting.usual, best.usual);
            if (lapsGained > kClearGainLaps ||
                (lapsGained > -kClearGainLaps && cutting.laps.front().gap < best.laps.front().gap - kSameLineMetres)) {
                best = std::move(cutting);
            }
            if (best.alike >= kAmpleLaps && best.merit() > kAmpleShare * samples.back().distance) {
                return best.laps;
            }
        }
    }
    return best.laps;
}

} // namespace

std::vector<Lap> findLaps(const SourcePath& path) {
    if (path.points.size() < kMinRecordedPoints) {
        return {};
    }
    const std::vector<Sample> samples = samplesAlong(path.points);
    if (Cutting numbered = cuttingOf(numberedLaps(samples, path.points), kWideGateMetres, samples, path.points);
        numbered.alike > 1) {
        return std::move(numbered.laps);
    }
    std::vector<Lap> laps = lapsByShape(samples, path.points, path.startLine);
    return laps.empty() && path.startLine ? lapsByShape(samples, path.points, {}) : laps;
}

std::optional<std::size_t> findTurnaround(std::span<const SourcePoint> points) {
    const std::vector<Sample> samples = samplesAlong(points);
    if (samples.size() < 2 * kRetraceProbes) {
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
    for (std::size_t probe = 0; probe < kRetraceProbes; ++probe) {
        std::size_t back = tip;
        while (back + 1 < samples.size() &&
               distanceFromStep(at(tip * probe / kRetraceProbes), at(back), at(back + 1)) > kRetracedMetres) {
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
