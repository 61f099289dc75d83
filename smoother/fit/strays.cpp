#include "smoother/fit/strays.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr int kMaxStrayRounds = 3;
/// A step this short may be a slip of the hand or a bad fix.
constexpr double kSlipMetres = 4.0;

/// An outlier lies further from its neighbours' median than jitter and the steps can explain. Even with no error, a
/// point lies some steps from it in a hairpin, and more at an end, where the window is to one side.
constexpr std::size_t kMedianWindow = 7;
constexpr double kOutlierInJitters = 5.0;
constexpr double kOutlierInSteps = 2.5;
constexpr double kEndOutlierInSteps = 8.0;

/// A scribble's sharp turns add up to over a full circle within a few metres.
constexpr double kScribbleMetres = 15.0;
constexpr double kScribbleMarginMetres = 8.0;
constexpr double kJaggedRadians = glm::radians(50.0);
constexpr double kScribbleRadians = glm::radians(360.0);

/// A detour is a hook or a spike of a few points, without which the line turns far less.
constexpr std::size_t kMaxPointsInDetour = 8;
constexpr double kMinSavedRadians = glm::radians(90.0);
/// A hook doubles back. A sharp corner may be meant in a drawing, so there it takes a sharper turn than in a recording.
constexpr double kMaxHookMetres = 60.0;
constexpr double kRecordedHookRadians = glm::radians(100.0);
constexpr double kDrawnHookRadians = glm::radians(150.0);
/// A spike's steps out and back are this many times as long as those round it.
constexpr double kSpikeStepRatio = 5.0;
/// Where the steps round a short one are this even, one that is only a little longer shows it.
constexpr std::size_t kMaxStepsInSmallSpike = 4;
constexpr double kEvenStepRatio = 2.2;
constexpr double kSmallSpikeStepRatio = 1.2;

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

double turnAt(const Trace& trace, std::size_t index) {
    return index == 0 || index + 1 >= trace.size() ? 0.0 : angleBetween(trace.step(index - 1), trace.step(index));
}

std::vector<double> turnsOf(const Trace& trace) {
    std::vector<double> turns(trace.size());
    for (std::size_t i = 0; i < turns.size(); ++i) {
        turns[i] = turnAt(trace, i);
    }
    return turns;
}

/// A receiver that stands still wanders about one spot, with sharp turns.
void removeScribbles(Trace& trace) {
    const std::vector<double> turns = turnsOf(trace);
    std::vector<SourcePoint> kept;
    for (std::size_t i = 0; i < trace.size(); ++i) {
        double jagged = 0.0;
        std::size_t last = i; // Of the sharp turns.
        for (std::size_t j = i;
             turns[i] > kJaggedRadians && j < trace.size() && glm::distance(trace.at(i), trace.at(j)) < kScribbleMetres;
             ++j) {
            jagged += turns[j] > kJaggedRadians ? turns[j] : 0.0;
            last = turns[j] > kJaggedRadians ? j : last;
        }
        if (jagged <= kScribbleRadians) {
            kept.push_back(trace.points[i]);
            continue;
        }
        // The way in and the way out may lie metres apart, so the road needs room to pass from one to the other.
        while (kept.size() > 1 && planDistance(kept.back(), trace.points[i]) < kScribbleMarginMetres) {
            kept.pop_back();
        }
        for (i = last;
             i + 2 < trace.size() && planDistance(trace.points[i + 1], trace.points[last]) < kScribbleMarginMetres;) {
            ++i;
        }
    }
    trace.points = std::move(kept);
}

/// Finds the points between two others that are a detour from the straight way.
class DetourFinder {
public:
    DetourFinder(const Trace& trace, double jitter)
        : trace_(trace), turns_(turnsOf(trace)), jitter_(jitter), isSteady_(trace.isSteady()) {}

    /// The point where the shortest stray detour from `from` rejoins the line; the next point if there is none.
    [[nodiscard]] std::size_t rejoin(std::size_t from) const {
        double turned = turns_[from];
        double length = stepLength(from);
        bool hooks = false;
        for (std::size_t to = from + 2; to < std::min(trace_.size(), from + 2 + kMaxPointsInDetour); ++to) {
            turned += turns_[to - 1];
            length += stepLength(to - 1);
            hooks = hooks || doublesBack(to - 1);
            if (turned + turns_[to] < kMinSavedRadians || !((hooks && length < kMaxHookMetres) || isSpike(from, to))) {
                continue;
            }
            const glm::dvec3 chord = trace_.at(to) - trace_.at(from);
            const double remaining = (from > 0 ? angleBetween(trace_.step(from - 1), chord) : 0.0) +
                                     (to + 1 < trace_.size() ? angleBetween(chord, trace_.step(to)) : 0.0);
            if (turned + turns_[to] - remaining > std::max(kMinSavedRadians, remaining)) {
                return to;
            }
        }
        return from + 1;
    }

private:
    [[nodiscard]] double stepLength(std::size_t index) const { return glm::length(trace_.step(index)); }

    [[nodiscard]] bool doublesBack(std::size_t index) const {
        const bool isSlip = std::min(stepLength(index - 1), stepLength(index)) < kSlipMetres;
        return turns_[index] > (jitter_ > 0.0 || isSlip ? kRecordedHookRadians : kDrawnHookRadians);
    }

    /// A recording keeps its speed on both sides of a spike, and jumps out to it and back.
    [[nodiscard]] bool isSpike(std::size_t from, std::size_t to) const {
        if (trace_.size() < kMinRecordedPoints || from == 0 || to + 1 >= trace_.size()) {
            return false;
        }
        const double directStep = glm::distance(trace_.at(from), trace_.at(to)) / (to - from);
        const double minUsualStep = std::min({directStep, stepLength(from - 1), stepLength(to)});
        const double maxUsualStep = std::max({directStep, stepLength(from - 1), stepLength(to)});
        const double minJump = std::min(stepLength(from), stepLength(to - 1));
        const double jump = to - from == 2 ? std::max(stepLength(from), stepLength(to - 1)) : minJump;
        const bool stepsAreEven =
            isSteady_ && to - from <= kMaxStepsInSmallSpike && maxUsualStep < kEvenStepRatio * minUsualStep;
        return minJump > kSpikeStepRatio * maxUsualStep ||
               (stepsAreEven && jump > kSmallSpikeStepRatio * maxUsualStep + kOutlierInJitters * jitter_);
    }

    const Trace& trace_;
    std::vector<double> turns_;
    double jitter_;
    bool isSteady_;
};

void removeDetours(Trace& trace, double jitter) {
    const DetourFinder finder(trace, jitter);
    std::vector<SourcePoint> kept;
    for (std::size_t i = 0; i < trace.size();) {
        kept.push_back(trace.points[i]);
        const std::size_t next = finder.rejoin(i);
        // A detour that lies inside this one loses fewer points.
        bool holdsAnother = false;
        for (std::size_t later = i + 1; later + 2 <= next && !holdsAnother; ++later) {
            const std::size_t end = finder.rejoin(later);
            holdsAnother = end > later + 1 && end <= next;
        }
        i = holdsAnother ? i + 1 : next;
    }
    trace.points = std::move(kept);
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

std::size_t removeOutliers(Trace& trace, double jitter) {
    std::vector<SourcePoint> kept;
    for (std::size_t i = 0; i < trace.size(); ++i) {
        const std::size_t first =
            std::clamp(i, kMedianWindow / 2, trace.size() - kMedianWindow / 2 - 2) - kMedianWindow / 2;
        const auto median = [first](auto valueAt) {
            std::array<double, kMedianWindow> values = {};
            for (std::size_t k = 0; k < kMedianWindow; ++k) {
                values[k] = valueAt(first + k);
            }
            std::ranges::nth_element(values, values.begin() + kMedianWindow / 2);
            return values[kMedianWindow / 2];
        };
        const double east = trace.at(i).x - median([&](std::size_t k) { return trace.at(k).x; });
        const double south = trace.at(i).z - median([&](std::size_t k) { return trace.at(k).z; });
        const double steps = i == first + kMedianWindow / 2 ? kOutlierInSteps : kEndOutlierInSteps;
        const double excess = std::sqrt(east * east + south * south) - kOutlierInJitters * jitter - kSlipMetres;
        if (excess < 0.0 || excess < steps * median([&](std::size_t k) { return glm::length(trace.step(k)); })) {
            kept.push_back(trace.points[i]);
        }
    }
    const std::size_t removed = trace.size() - kept.size();
    trace.points = std::move(kept);
    return removed;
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
    for (int round = 0; round < kMaxStrayRounds; ++round) {
        const std::size_t count = trace.size();
        if (count >= kMinRecordedPoints) {
            removeScribbles(trace);
        }
        removeDetours(trace, jitter);
        if (jitter > 0.0) {
            removeSpurs(trace, std::clamp(kSpurGapInJitters * jitter, kMinSpurGapMetres, kMaxSpurGapMetres));
        }
        trace.thin(kSamePointMetres);
        if (trace.size() == count) {
            break;
        }
    }
    return before - trace.size();
}

} // namespace camber
