#include "smoother/fit/strays.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber {
namespace {

/// A receiver that stands still wanders this far from its place, and draws several times as much line there as it does
/// in passing.
constexpr double kStopMetres = 12.0;
constexpr double kStopInPasses = 4.0;

/// A detour is a few points without which the line turns far less.
constexpr std::size_t kMaxPointsInDetour = 8;
constexpr double kMinSavedRadians = glm::radians(90.0);
/// It is left out if that saves more than this, in squared radians of turning: more than a sharp chicane has.
constexpr double kDetourPrice = 4.0;
constexpr double kDetourPricePerPoint = 1.5;
/// In a drawing, the longer a detour is, the more surely it was meant. These metres count as a squared radian.
constexpr double kMeantMetres = 3.0;
/// Neither a hand nor a car goes this many steps out of its way at once.
constexpr double kLeapInSteps = 8.0;

/// A spur turns this far at its tip, has several points, and is a small part of the whole, unlike a trip there and
/// back.
constexpr double kSpurTipRadians = glm::radians(140.0);
constexpr std::size_t kMinStepsInSpur = 5;
constexpr double kMinSpurMetres = 30.0;
constexpr double kMaxSpurMetres = 500.0;
constexpr double kMaxSpurShare = 0.1;
/// Its two sides lie within the jitter of each other: at least a lane apart, and less than a hairpin's legs. Away from
/// the tip, the receiver has had time to drift twice as far.
constexpr double kSpurGapInJitters = 3.0;
constexpr double kMinSpurGapMetres = 3.0;
constexpr double kMaxSpurGapMetres = 6.5;

/// Takes a trace's points one by one, and drops each detour as soon as the line has rejoined after it.
class DetourFilter {
public:
    DetourFilter(const Trace& trace, bool isRecording) : trace_(trace), isRecording_(isRecording) {}

    void add(std::size_t point) {
        append(point);
        for (std::size_t count = 1; count <= kMaxPointsInDetour && count + 3 <= kept_.size(); ++count) {
            if (const std::size_t to = kept_.size() - 2; isDetour(to - count - 1, to)) {
                const std::size_t rejoins = kept_[to].point;
                kept_.resize(to - count);
                append(rejoins);
                append(point);
                count = 0;
            }
        }
    }

    [[nodiscard]] std::vector<SourcePoint> points() const {
        std::vector<SourcePoint> points;
        points.reserve(kept_.size());
        for (const Kept& kept : kept_) {
            points.push_back(trace_.points[kept.point]);
        }
        return points;
    }

private:
    /// With running sums over the line before it.
    struct Kept {
        std::size_t point = 0;
        double length = 0.0; ///< m
        double turned = 0.0; ///< Radians.
        double bent = 0.0;   ///< Squared radians.
    };

    [[nodiscard]] glm::dvec3 way(std::size_t from, std::size_t to) const {
        return trace_.at(kept_[to].point) - trace_.at(kept_[from].point);
    }

    void append(std::size_t point) {
        const std::size_t last = kept_.size();
        kept_.push_back({point});
        if (last > 0) {
            const Kept& before = kept_[last - 1];
            const double turn = last > 1 ? angleBetween(way(last - 2, last - 1), way(last - 1, last)) : 0.0;
            kept_[last] = {point, before.length + glm::length(way(last - 1, last)), before.turned + turn,
                           before.bent + turn * turn};
        }
    }

    [[nodiscard]] bool isDetour(std::size_t from, std::size_t to) const {
        const double turned = kept_[to + 1].turned - kept_[from].turned;
        if (turned < kMinSavedRadians) {
            return false;
        }
        const glm::dvec3 chord = way(from, to);
        const glm::dvec3 in = from > 0 ? way(from - 1, from) : glm::dvec3(0.0);
        const glm::dvec3 out = way(to, to + 1);
        const glm::dvec2 turns = {from > 0 ? angleBetween(in, chord) : 0.0, angleBetween(chord, out)};
        if (turned - turns.x - turns.y < std::max(kMinSavedRadians, turns.x + turns.y)) {
            return false;
        }
        // A receiver keeps its pace, so there each step of extra length tells against the detour.
        const double extra = kept_[to].length - kept_[from].length - glm::length(chord);
        const double steps = extra / std::max({glm::length(in), glm::length(out), glm::length(chord) / (to - from)});
        const bool leaps = trace_.size() >= kMinRecordedPoints && steps > kLeapInSteps;
        const double saved = kept_[to + 1].bent - kept_[from].bent - glm::dot(turns, turns) +
                             (isRecording_ || leaps ? steps : -extra / kMeantMetres);
        return saved > kDetourPrice + kDetourPricePerPoint * (to - from - 1);
    }

    const Trace& trace_;
    bool isRecording_;
    std::vector<Kept> kept_;
};

/// A receiver's first and last fixes may be wild too, and have the line on one side only.
void removeWildEnds(Trace& trace) {
    for (int end = 0; end < 2; ++end) {
        for (std::size_t count = kMaxPointsInDetour / 2; count > 0 && trace.size() >= kMinRecordedPoints; --count) {
            const double pace = std::max(glm::length(trace.step(count)), glm::length(trace.step(count + 1)));
            if (glm::length(trace.step(count - 1)) > kLeapInSteps * pace) {
                trace.points.erase(trace.points.begin(), trace.points.begin() + count);
                break;
            }
        }
        std::ranges::reverse(trace.points);
    }
}

/// The points on either side of `tip` up to which the line comes back the way that it went.
std::pair<std::size_t, std::size_t> spurAround(const Trace& trace, const std::vector<double>& along, std::size_t tip,
                                               double maxGap) {
    std::size_t out = tip - 1;
    std::size_t back = tip + 1;
    while (out > 0 && back + 1 < trace.size() && along[back] - along[out] < kMaxSpurMetres) {
        const bool outIsNext = along[tip] - along[out - 1] < along[back + 1] - along[tip];
        const double gap = outIsNext ? distanceFromStep(trace.at(out - 1), trace.at(back), trace.at(back + 1))
                                     : distanceFromStep(trace.at(back + 1), trace.at(out), trace.at(out - 1));
        if (gap > (along[back] - along[out] < kMinSpurMetres ? maxGap : 2.0 * maxGap)) {
            break;
        }
        out -= outIsNext ? 1 : 0;
        back += outIsNext ? 0 : 1;
    }
    return {out, back};
}

/// A wrong turning, or a look round a corner: there and back, with no room to turn a car.
void removeSpurs(Trace& trace, double maxGap) {
    const std::vector<double> along = trace.distances();
    std::vector<SourcePoint> kept;
    std::size_t next = 0;
    for (std::size_t tip = 2; tip + 2 < trace.size(); ++tip) {
        if (angleBetween(trace.step(tip - 2), trace.step(tip + 1)) < kSpurTipRadians) {
            continue;
        }
        const std::pair<std::size_t, std::size_t> spur = spurAround(trace, along, tip, maxGap);
        const double length = along[spur.second] - along[spur.first];
        if (spur.first >= next && spur.second - spur.first >= kMinStepsInSpur && length >= kMinSpurMetres &&
            length < std::min(kMaxSpurMetres, kMaxSpurShare * along.back())) {
            kept.insert(kept.end(), trace.points.begin() + next, trace.points.begin() + spur.first + 1);
            next = tip = spur.second;
        }
    }
    kept.insert(kept.end(), trace.points.begin() + next, trace.points.end());
    trace.points = std::move(kept);
}

} // namespace

std::size_t removeStops(Trace& trace) {
    const std::size_t count = trace.size();
    if (count < kMinRecordedPoints) {
        return 0;
    }
    // The line is cut into visits, each of which ends when it has left the place where it began.
    const std::vector<double> along = trace.distances();
    std::vector<std::size_t> starts = {0};
    std::vector<double> drawn;
    for (std::size_t i = 1; i <= count; ++i) {
        if (i == count || glm::distance(trace.at(i), trace.at(starts.back())) > kStopMetres) {
            drawn.push_back(along[i - 1] - along[starts.back()]);
            starts.push_back(i);
        }
    }
    const double mostInPassing = kStopInPasses * std::max(quantileOf(drawn, 0.5), kStopMetres);
    std::vector<bool> stands(count, false);
    for (std::size_t visit = 0; visit < drawn.size(); ++visit) {
        if (drawn[visit] > mostInPassing) {
            std::size_t first = starts[visit];
            std::size_t last = starts[visit + 1];
            const SourcePoint place = meanOf(std::span(trace.points).subspan(first, last - first));
            while (first > 0 && !stands[first - 1] && planDistance(trace.points[first - 1], place) < kStopMetres) {
                --first;
            }
            while (last < count && !stands[last] && planDistance(trace.points[last], place) < kStopMetres) {
                ++last;
            }
            std::fill(stands.begin() + first, stands.begin() + last, true);
            // An open road starts or ends where the car stood.
            trace.points.front() = first == 0 ? place : trace.points.front();
            trace.points.back() = last == count ? place : trace.points.back();
        }
    }
    std::size_t kept = 1;
    for (std::size_t i = 1; i < count; ++i) {
        if (!stands[i] || i + 1 == count) {
            trace.points[kept++] = trace.points[i];
        }
    }
    trace.points.resize(kept);
    return count - kept;
}

std::size_t removeStraysAtSeam(Trace& trace, double jitter) {
    if (trace.size() < kMinRecordedPoints) {
        return 0;
    }
    const SourcePoint start = trace.points.front();
    const std::size_t startIndex = trace.size() - trace.size() / 2;
    std::rotate(trace.points.begin(), trace.points.begin() + trace.size() / 2, trace.points.end());
    const std::size_t removed = removeStrays(trace, jitter);
    // Looking further for the start could find another stretch that crosses there.
    const auto last = trace.points.begin() + std::min(startIndex + 1, trace.size());
    const auto first = trace.points.begin() + (startIndex - std::min(startIndex, removed));
    const auto nearest = std::ranges::min_element(
        first, last, {}, [&start](const SourcePoint& point) { return planDistance(point, start); });
    std::rotate(trace.points.begin(), nearest, trace.points.end());
    return removed;
}

std::size_t removeStrays(Trace& trace, double jitter) {
    const std::size_t before = trace.size();
    DetourFilter filter(trace, jitter > 0.0 || trace.isSteady());
    for (std::size_t i = 0; i < before; ++i) {
        filter.add(i);
    }
    trace.points = filter.points();
    if (jitter > 0.0) {
        removeWildEnds(trace);
        removeSpurs(trace, std::clamp(kSpurGapInJitters * jitter, kMinSpurGapMetres, kMaxSpurGapMetres));
    }
    trace.thin(kSamePointMetres);
    return before - trace.size();
}

} // namespace camber
