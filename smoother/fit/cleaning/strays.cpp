#include "smoother/fit/cleaning/strays.hpp"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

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

/// A spur is this long, out and back, and a small part of the whole, unlike a trip there and back.
constexpr double kMinSpurMetres = 30.0;
constexpr double kMaxSpurMetres = 500.0;
constexpr double kMaxSpurShare = 0.1;
/// Its two sides lie nearer together than the legs of any hairpin.
constexpr double kSpurGapMetres = 5.0;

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

    /// Whether each point was kept, on the way once along the trace from the `first` that was added.
    [[nodiscard]] std::vector<bool> keptFrom(std::size_t first) const {
        std::vector<bool> isKept(trace_.size(), false);
        for (const Kept& kept : kept_) {
            if (kept.point >= first && kept.point < first + trace_.size()) {
                isKept[kept.point % trace_.size()] = true;
            }
        }
        return isKept;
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
        return trace_.at(kept_[to].point % trace_.size()) - trace_.at(kept_[from].point % trace_.size());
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

/// m; the mean gap between the way out and the way back of a stretch that ends where it began.
double meanGapOf(const Trace& trace, std::size_t first, std::size_t last, double length) {
    double twiceArea = 0.0;
    for (std::size_t i = first + 1; i < last; ++i) {
        twiceArea += glm::cross(trace.at(i) - trace.at(first), trace.step(i)).y;
    }
    return std::abs(twiceArea) / length;
}

/// The last point within `reach` metres at which the line is back at `foot` without having gone round anything; `foot`
/// if there is none. `along` is as from Trace::distances().
std::size_t endOfSpur(const Trace& trace, std::span<const double> along, std::size_t foot, double reach) {
    std::size_t end = foot;
    double earliest = along[foot] + kMinSpurMetres;
    for (std::size_t i = foot + 1; i + 1 < trace.size() && along[i] < along[foot] + reach; ++i) {
        if (along[i + 1] > earliest) {
            const double away = distanceFromStep(trace.at(foot), trace.at(i), trace.at(i + 1));
            const double length = along[i] - along[foot];
            end = away < kSpurGapMetres && length > kMinSpurMetres && meanGapOf(trace, foot, i, length) < kSpurGapMetres
                      ? i
                      : end;
            earliest =
                along[i + 1] + away - kSpurGapMetres; // It cannot be back before it has covered the straight way.
        }
    }
    return end;
}

/// A wrong turning, or a look round a corner: there and back, with no room to turn a car.
void removeSpurs(Trace& trace) {
    const std::vector<double> along = trace.distances();
    const double maxLength = std::min(kMaxSpurMetres, kMaxSpurShare * along.back());
    std::vector<bool> isKept(trace.size(), true);
    for (std::size_t foot = 0; foot < trace.size();) {
        // Looking twice as far tells a spur from the tip of a longer trip.
        const std::size_t end = endOfSpur(trace, along, foot, 2.0 * maxLength);
        std::fill(isKept.begin() + foot + 1, isKept.begin() + end + 1, along[end] - along[foot] > maxLength);
        foot = end + 1;
    }
    trace.keep(isKept);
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
    const double maxInPassing = kStopInPasses * std::max(quantileOf(drawn, 0.5), kStopMetres);
    std::vector<bool> moves(count, true);
    for (std::size_t visit = 0; visit < drawn.size(); ++visit) {
        if (drawn[visit] > maxInPassing) {
            std::size_t first = starts[visit];
            std::size_t last = starts[visit + 1];
            const SourcePoint place = meanOf(std::span(trace.points).subspan(first, last - first));
            while (first > 0 && moves[first - 1] && planDistance(trace.points[first - 1], place) < kStopMetres) {
                --first;
            }
            while (last < count && moves[last] && planDistance(trace.points[last], place) < kStopMetres) {
                ++last;
            }
            std::fill(moves.begin() + first, moves.begin() + last, false);
            // An open road starts or ends where the car stood.
            trace.points.front() = first == 0 ? place : trace.points.front();
            trace.points.back() = last == count ? place : trace.points.back();
        }
    }
    moves.front() = true;
    moves.back() = true;
    trace.keep(moves);
    return count - trace.size();
}

std::size_t removeDetours(Trace& trace, bool closed, bool isNoisy) {
    const std::size_t count = trace.size();
    // Going on past a lap's start gives the points on both sides of it their neighbours.
    const std::size_t margin = closed && count >= kMinRecordedPoints ? 2 * kMaxPointsInDetour : 0;
    DetourFilter filter(trace, isNoisy || trace.isSteady());
    for (std::size_t i = 0; i < count + 2 * margin; ++i) {
        filter.add(i);
    }
    trace.keep(filter.keptFrom(margin));
    trace.thin(kSamePointMetres);
    return count - trace.size();
}

std::size_t removeStrays(Trace& trace, bool isNoisy) {
    const std::size_t count = trace.size();
    removeDetours(trace, false, isNoisy);
    if (isNoisy) {
        removeWildEnds(trace);
        removeSpurs(trace);
    }
    return count - trace.size();
}

} // namespace camber
