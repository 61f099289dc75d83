#include "smoother/fit/strays.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>

namespace camber {
namespace {

constexpr double kScribbleMetres = 15.0;
constexpr double kJaggedRadians = glm::radians(50.0);
constexpr double kScribbleRadians = glm::radians(360.0);
constexpr double kLongestHookMetres = 60.0;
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
        if (jagged > kScribbleRadians) {
            i = last;
        } else {
            kept.push_back(trace.points[i]);
        }
    }
    trace.points = std::move(kept);
}

/// Judges the points between two others as a detour from the straight way.
class DetourJudge {
public:
    DetourJudge(const Trace& trace, bool isNoisy) : trace_(trace), turns_(turnsOf(trace)), isNoisy_(isNoisy) {}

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
        return turns_[index] > glm::radians(isNoisy_ || isSlip ? 100.0 : 150.0);
    }

    /// A recording keeps its pace on both sides of a spike, and leaps out to it and back.
    [[nodiscard]] bool isSpike(std::size_t from, std::size_t to) const {
        if (trace_.size() < kFewestRecordedPoints || from == 0 || to + 1 >= trace_.size()) {
            return false;
        }
        const double pace = glm::distance(trace_.at(from), trace_.at(to)) / (to - from);
        const double before = stepLength(from - 1);
        const double after = stepLength(to);
        const double leap = std::min(stepLength(from), stepLength(to - 1));
        const double fastest = std::max({pace, before, after});
        const bool isSteady = fastest < 1.6 * std::min({pace, before, after});
        return leap > (isSteady ? 1.1 * pace : 4.0 * fastest) && turns_[from] + turns_[from + 1] > kJaggedRadians;
    }

    const Trace& trace_;
    std::vector<double> turns_;
    bool isNoisy_;
};

void removeDetours(Trace& trace, bool isNoisy) {
    const DetourJudge judge(trace, isNoisy);
    std::vector<SourcePoint> kept;
    for (std::size_t i = 0; i < trace.size();) {
        kept.push_back(trace.points[i]);
        const std::size_t next = judge.rejoin(i);
        // A detour that starts one point later and ends no later loses fewer points.
        const std::size_t later = next > i + 2 ? judge.rejoin(i + 1) : 0;
        i = later > i + 2 && later <= next ? i + 1 : next;
    }
    trace.points = std::move(kept);
}

} // namespace

std::size_t removeStrays(Trace& trace, bool isNoisy) {
    const std::size_t before = trace.size();
    for (int round = 0; round < kStrayRounds; ++round) {
        const std::size_t count = trace.size();
        if (count >= kFewestRecordedPoints) {
            removeScribbles(trace);
        }
        removeDetours(trace, isNoisy);
        if (trace.size() == count) {
            break;
        }
    }
    return before - trace.size();
}

} // namespace camber
