#include "smoother/fit/laps.hpp"

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

/// Marks this far apart are clear of jitter and stops.
constexpr double kMarkSpacingMetres = 10.0;
constexpr double kGateHalfWidthMetres = 15.0;
constexpr double kSameLineMetres = 2.0;
constexpr double kSmallestLapMetres = 45.0; ///< Across.
constexpr double kRetracedMetres = 8.0;
constexpr double kSameWayCosine = 0.7;
constexpr double kAlikeShare = 0.1;
constexpr double kLeastShareOfLoneLap = 0.4;
/// Laps that each end this share of their length above or below their start, and by 4 m at least, are a spiral.
constexpr double kSpiralSlope = 0.015;
constexpr std::size_t kMostGates = 400;

struct Mark {
    glm::dvec2 position;
    double distance = 0.0; ///< m from the first.
    std::size_t point = 0;
};

glm::dvec2 planOf(const SourcePoint& point) {
    return {point.position.x, point.position.z};
}

std::vector<Mark> marksAlong(std::span<const SourcePoint> points) {
    std::vector<Mark> marks = {{planOf(points.front())}};
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double step = glm::distance(planOf(points[i]), marks.back().position);
        if (step >= kMarkSpacingMetres || (i + 1 == points.size() && step > 0.0)) {
            marks.push_back({planOf(points[i]), marks.back().distance + step, i});
        }
    }
    return marks;
}

/// The laps that start at one mark, and end each time that the line passes it again.
std::vector<Lap> lapsFrom(std::size_t gate, const std::vector<Mark>& marks, std::span<const SourcePoint> points) {
    const glm::dvec2 centre = marks[gate].position;
    const glm::dvec2 heading = glm::normalize(marks[gate + 1].position - centre);
    const auto markAfter = [&](std::size_t from, double metres) {
        const auto found = std::ranges::lower_bound(marks.begin() + from + 1, marks.end(),
                                                    marks[from].distance + metres, {}, &Mark::distance);
        return static_cast<std::size_t>(found - marks.begin());
    };
    // Jitter adds up to any distance, so a lap must also get away from the gate.
    const auto markAway = [&](std::size_t from) {
        while (from < marks.size() && glm::distance(marks[from].position, centre) < kSmallestLapMetres) {
            ++from;
        }
        return from;
    };
    std::vector<Lap> laps;
    Mark start = marks[gate];
    for (std::size_t i = markAway(gate) + 1; i < marks.size();) {
        const glm::dvec2 step = marks[i].position - marks[i - 1].position;
        const double before = glm::dot(marks[i - 1].position - centre, heading);
        const double after = glm::dot(marks[i].position - centre, heading);
        // A recording of whole laps may stop a step short of the line.
        const bool reaches =
            after >= 0.0 || (i + 1 == marks.size() && -after < 2.0 * kMarkSpacingMetres + 1.5 * glm::length(step));
        if (before < 0.0 && reaches && after - before > kSameWayCosine * glm::length(step)) {
            const double share = before / (before - after);
            const glm::dvec2 crossing = marks[i - 1].position + share * step;
            if (glm::distance(crossing, centre) < kGateHalfWidthMetres) {
                std::size_t point = marks[i - 1].point;
                while (point < points.size() && glm::dot(planOf(points[point]) - centre, heading) < 0.0) {
                    ++point;
                }
                const Mark end = {crossing, marks[i - 1].distance + share * glm::length(step), point};
                laps.push_back(
                    {start.point, end.point, end.distance - start.distance, glm::distance(start.position, crossing)});
                start = end;
                i = markAway(i) + 1;
                continue;
            }
        }
        // The line cannot be back before it has covered the straight way there.
        i = markAfter(i, glm::distance(marks[i].position, centre) - kGateHalfWidthMetres);
    }
    return laps;
}

double usualLengthOf(std::span<const Lap> laps) {
    std::vector<double> lengths;
    std::ranges::transform(laps, std::back_inserter(lengths), &Lap::length);
    return quantileOf(std::move(lengths), 0.4);
}

/// m covered by the laps of the usual length; 0 if they are no laps after all.
double lengthLapped(const std::vector<Lap>& laps, std::span<const SourcePoint> points, double whole) {
    const double usual = laps.empty() ? 0.0 : usualLengthOf(laps);
    double lapped = 0.0;
    for (const Lap& lap : laps) {
        const double rise = std::abs(points[lap.last - 1].position.y - points[lap.first].position.y);
        const bool isSpiral = rise > std::max(4.0, kSpiralSlope * lap.length);
        lapped += std::abs(lap.length - usual) < kAlikeShare * usual && !isSpiral ? usual : 0.0;
    }
    return lapped > 1.5 * usual || lapped > kLeastShareOfLoneLap * whole ? lapped : 0.0;
}

} // namespace

std::vector<Lap> findLaps(std::span<const SourcePoint> points) {
    if (points.size() < kFewestRecordedPoints) {
        return {};
    }
    const std::vector<Mark> marks = marksAlong(points);
    std::vector<Lap> best;
    double bestLength = 0.0;
    for (std::size_t gate = 0; gate + 1 < marks.size(); gate += 1 + marks.size() / kMostGates) {
        std::vector<Lap> laps = lapsFrom(gate, marks, points);
        const double length = lengthLapped(laps, points, marks.back().distance);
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
    constexpr std::size_t kSamples = 20;
    const std::vector<Mark> marks = marksAlong(points);
    if (marks.size() < 2 * kSamples) {
        return {};
    }
    const auto at = [&marks](std::size_t i) { return glm::dvec3(marks[i].position, 0.0); };
    const auto breadthAt = [&](std::size_t i) { return glm::distance(at(i - 2), at(i + 2)); };
    std::size_t tip = marks.size() / 2;
    for (std::size_t i = marks.size() * 2 / 5; i < marks.size() * 3 / 5; ++i) {
        tip = breadthAt(i) < breadthAt(tip) ? i : tip;
    }
    std::size_t retraced = 0;
    for (std::size_t sample = 0; sample < kSamples; ++sample) {
        std::size_t back = tip;
        while (back + 1 < marks.size() &&
               distanceFromStep(at(tip * sample / kSamples), at(back), at(back + 1)) > kRetracedMetres) {
            ++back;
        }
        retraced += back + 1 < marks.size() ? 1 : 0;
    }
    return retraced >= kSamples * 4 / 5 ? std::optional(marks[tip].point) : std::nullopt;
}

std::size_t cleanestLap(std::span<const Lap> laps) {
    const double usual = usualLengthOf(laps);
    const auto blemish = [&](const Lap& lap) {
        const bool isOutOrIn = &lap == &laps.front() || &lap == &laps.back();
        return std::abs(lap.length / usual - 1.0) + (isOutOrIn ? 0.02 : 0.0) + lap.gap / 1000.0;
    };
    return std::ranges::min_element(laps, {}, blemish) - laps.begin();
}

} // namespace camber
