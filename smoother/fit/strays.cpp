#include "smoother/fit/strays.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <array>

namespace camber {
namespace {

constexpr double kScribbleMetres = 15.0;
constexpr double kScribbleMarginMetres = 8.0;
constexpr double kJaggedRadians = glm::radians(50.0);
constexpr double kScribbleRadians = glm::radians(360.0);
constexpr double kLongestHookMetres = 60.0;
constexpr double kShortestSpurMetres = 30.0;
constexpr double kLongestSpurMetres = 500.0;
constexpr double kSlipMetres = 4.0;
constexpr double kLeastSavedRadians = glm::radians(90.0);
constexpr std::size_t kMostPointsInDetour = 8;
constexpr int kStrayRounds = 3;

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

/// Judges the points between two others as a detour from the straight way.
class DetourJudge {
public:
    DetourJudge(const Trace& trace, double jitter)
        : trace_(trace), turns_(turnsOf(trace)), jitter_(jitter), isSteady_(trace.isSteady()) {}

    /// The point where the shortest stray detour from `from` rejoins the line; the next point if there is none.
    [[nodiscard]] std::size_t rejoin(std::size_t from) const {
        double turned = turns_[from];
        double length = stepLength(from);
        bool hooks = false;
        for (std::size_t to = from + 2; to < std::min(trace_.size(), from + 2 + kMostPointsInDetour); ++to) {
            turned += turns_[to - 1];
            length += stepLength(to - 1);
            hooks = hooks || doublesBack(to - 1);
            if (turned + turns_[to] < kLeastSavedRadians ||
                !((hooks && length < kLongestHookMetres) || isSpike(from, to))) {
                continue;
            }
            const glm::dvec3 bridge = trace_.at(to) - trace_.at(from);
            const double remaining = (from > 0 ? angleBetween(trace_.step(from - 1), bridge) : 0.0) +
                                     (to + 1 < trace_.size() ? angleBetween(bridge, trace_.step(to)) : 0.0);
            if (turned + turns_[to] - remaining > std::max(kLeastSavedRadians, remaining)) {
                return to;
            }
        }
        return from + 1;
    }

private:
    [[nodiscard]] double stepLength(std::size_t index) const { return glm::length(trace_.step(index)); }

    [[nodiscard]] bool doublesBack(std::size_t index) const {
        const bool isSlip = std::min(stepLength(index - 1), stepLength(index)) < kSlipMetres;
        return turns_[index] > glm::radians(jitter_ > 0.0 || isSlip ? 100.0 : 150.0);
    }

    /// A recording keeps its pace on both sides of a spike, and leaps out to it and back.
    [[nodiscard]] bool isSpike(std::size_t from, std::size_t to) const {
        if (trace_.size() < kFewestRecordedPoints || from == 0 || to + 1 >= trace_.size()) {
            return false;
        }
        const double pace = glm::distance(trace_.at(from), trace_.at(to)) / (to - from);
        const std::pair<double, double> paces = std::minmax({pace, stepLength(from - 1), stepLength(to)});
        const std::pair<double, double> leaps = std::minmax({stepLength(from), stepLength(to - 1)});
        const double leap = to - from == 2 ? leaps.second : leaps.first;
        const bool keepsPace = isSteady_ && to - from <= 4 && paces.second < 2.2 * paces.first;
        return leaps.first > 5.0 * paces.second || (keepsPace && leap > 1.2 * paces.second + 5.0 * jitter_);
    }

    const Trace& trace_;
    std::vector<double> turns_;
    double jitter_;
    bool isSteady_;
};

void removeDetours(Trace& trace, double jitter) {
    const DetourJudge judge(trace, jitter);
    std::vector<SourcePoint> kept;
    for (std::size_t i = 0; i < trace.size();) {
        kept.push_back(trace.points[i]);
        const std::size_t next = judge.rejoin(i);
        // A detour that lies inside this one loses fewer points.
        bool holdsAnother = false;
        for (std::size_t later = i + 1; later + 2 <= next && !holdsAnother; ++later) {
            const std::size_t end = judge.rejoin(later);
            holdsAnother = end > later + 1 && end <= next;
        }
        i = holdsAnother ? i + 1 : next;
    }
    trace.points = std::move(kept);
}

/// The points on either side of `tip` up to which the line comes back the way that it went.
std::pair<std::size_t, std::size_t> spurAround(const Trace& trace, const std::vector<double>& along, std::size_t tip,
                                               double apart) {
    std::size_t out = tip - 1;
    std::size_t back = tip + 1;
    while (out > 0 && back + 1 < trace.size() && along[back] - along[out] < kLongestSpurMetres) {
        const bool outIsNext = along[tip] - along[out - 1] < along[back + 1] - along[tip];
        const double gap = outIsNext ? distanceFromStep(trace.at(out - 1), trace.at(back), trace.at(back + 1))
                                     : distanceFromStep(trace.at(back + 1), trace.at(out), trace.at(out - 1));
        if (gap > (along[back] - along[out] < kShortestSpurMetres ? apart : 2.0 * apart)) {
            break;
        }
        out -= outIsNext ? 1 : 0;
        back += outIsNext ? 0 : 1;
    }
    return {out, back};
}

/// A wrong turning, or a look round a corner: there and back, with no room to turn a car.
void removeSpurs(Trace& trace, double apart) {
    const std::vector<double> along = trace.distances();
    std::vector<SourcePoint> kept;
    std::size_t next = 0;
    for (std::size_t tip = 2; tip + 2 < trace.size(); ++tip) {
        if (angleBetween(trace.step(tip - 2), trace.step(tip + 1)) < glm::radians(140.0)) {
            continue;
        }
        const std::pair<std::size_t, std::size_t> spur = spurAround(trace, along, tip, apart);
        const double length = along[spur.second] - along[spur.first];
        if (spur.first >= next && spur.second - spur.first >= 5 && length >= kShortestSpurMetres &&
            length < std::min(kLongestSpurMetres, 0.1 * along.back())) {
            kept.insert(kept.end(), trace.points.begin() + next, trace.points.begin() + spur.first + 1);
            next = tip = spur.second;
        }
    }
    kept.insert(kept.end(), trace.points.begin() + next, trace.points.end());
    trace.points = std::move(kept);
}

} // namespace

std::size_t removeOutliers(Trace& trace, double jitter) {
    constexpr std::size_t kWindow = 7;
    std::vector<SourcePoint> kept;
    for (std::size_t i = 0; i < trace.size(); ++i) {
        const std::size_t first = std::clamp(i, kWindow / 2, trace.size() - kWindow / 2 - 2) - kWindow / 2;
        const auto median = [first](auto valueAt) {
            std::array<double, kWindow> values = {};
            for (std::size_t k = 0; k < kWindow; ++k) {
                values[k] = valueAt(first + k);
            }
            std::ranges::nth_element(values, values.begin() + kWindow / 2);
            return values[kWindow / 2];
        };
        const double east = trace.at(i).x - median([&](std::size_t k) { return trace.at(k).x; });
        const double south = trace.at(i).z - median([&](std::size_t k) { return trace.at(k).z; });
        // Even with no error, a point lies steps from the median at an end, and in a hairpin.
        const double steps = i == first + kWindow / 2 ? 2.5 : 8.0;
        const double excess = std::sqrt(east * east + south * south) - 5.0 * jitter - kSlipMetres;
        if (excess < 0.0 || excess < steps * median([&](std::size_t k) { return glm::length(trace.step(k)); })) {
            kept.push_back(trace.points[i]);
        }
    }
    const std::size_t removed = trace.size() - kept.size();
    trace.points = std::move(kept);
    return removed;
}

std::size_t removeStraysAtSeam(Trace& trace, double jitter) {
    if (trace.size() < kFewestRecordedPoints) {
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
    for (int round = 0; round < kStrayRounds; ++round) {
        const std::size_t count = trace.size();
        if (count >= kFewestRecordedPoints) {
            removeScribbles(trace);
        }
        removeDetours(trace, jitter);
        if (jitter > 0.0) {
            removeSpurs(trace, std::clamp(3.0 * jitter, 3.0, 6.5));
        }
        trace.thin(kSamePointMetres);
        if (trace.size() == count) {
            break;
        }
    }
    return before - trace.size();
}

} // namespace camber
