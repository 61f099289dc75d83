// A hidden Markov model, solved by Viterbi's algorithm, as in Newson and Krumm, "Hidden Markov map matching through
// noise and sparseness" (2009). Costs are negative logarithms of likelihoods.

#include "smoother/fit/laps/lap_matching.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace camber {
namespace {

/// A fix on the lap costs 1 on average.
constexpr double kOffLapCost = 3.0;
constexpr double kLeaveOrJoinCost = 8.0;
/// Between two fixes the road may be this many times as long as the straight way, as it is round a hairpin.
constexpr double kMaxRoadInChords = 2.0;
/// Each fix costs the square of its candidates, so a lap that lies in a heap must not offer them all.
constexpr std::size_t kMaxCandidates = 96;
constexpr std::uint32_t kOffLap = UINT32_MAX;

/// Finds the stations within reach of a place.
class StationGrid {
public:
    StationGrid(std::span<const glm::dvec2> stations, double reach) : stations_(stations), reach_(reach) {
        for (std::uint32_t i = 0; i < stations.size(); ++i) {
            entries_.push_back({cellOf(stations[i]), i});
        }
        std::ranges::stable_sort(entries_, {}, &Entry::cell);
    }

    void findNear(const glm::dvec2& place, std::vector<std::uint32_t>& found) const {
        found.clear();
        const Cell middle = cellOf(place);
        for (const double column : {middle.first, middle.first - 1.0, middle.first + 1.0}) {
            std::vector<Entry>::const_iterator entry =
                std::ranges::lower_bound(entries_, Cell(column, middle.second - 1.0), {}, &Entry::cell);
            for (; entry != entries_.end() && entry->cell <= Cell(column, middle.second + 1.0) &&
                   found.size() < kMaxCandidates;
                 ++entry) {
                if (glm::distance(stations_[entry->station], place) < reach_) {
                    found.push_back(entry->station);
                }
            }
        }
    }

private:
    using Cell = std::pair<double, double>;
    struct Entry {
        Cell cell;
        std::uint32_t station = 0;
    };

    [[nodiscard]] Cell cellOf(const glm::dvec2& place) const {
        return {std::floor(place.x / reach_), std::floor(place.y / reach_)};
    }

    std::span<const glm::dvec2> stations_;
    double reach_;
    std::vector<Entry> entries_;
};

/// Where the car may have been at one fix. Each fix's first state is off the lap.
struct MatchState {
    std::uint32_t station = kOffLap;
    std::uint32_t previous = 0; ///< The likeliest state of the fix before.
};

} // namespace

std::vector<std::optional<std::size_t>> matchToLap(std::span<const Fix> fixes, std::span<const glm::dvec2> stations,
                                                   double spacing, const ReceiverError& error) {
    const double variance = error.drift * error.drift + error.jitter * error.jitter;
    const StationGrid grid(stations, kWildDeviations * std::sqrt(variance) + spacing);
    std::vector<std::vector<MatchState>> states(fixes.size());
    std::vector<double> costs = {0.0};
    std::vector<double> before;
    std::vector<std::uint32_t> candidates;
    for (std::size_t i = 0; i < fixes.size(); ++i) {
        const Fix& last = fixes[i > 0 ? i - 1 : 0];
        const double seconds = fixes[i].seconds - last.seconds;
        const double remembered = std::exp(-seconds / kDriftSeconds);
        // Rounding two fixes to their stations adds to the error.
        const double stepVariance = error.newVariance(seconds) + spacing * spacing / 6.0;
        const double maxAdvance =
            (kMaxRoadInChords * glm::distance(fixes[i].place, last.place) + kWildDeviations * std::sqrt(stepVariance)) /
            spacing;
        before.swap(costs);
        const std::uint32_t best = std::ranges::min_element(before) - before.begin();
        const bool staysOff = before[0] <= before[best] + kLeaveOrJoinCost;
        grid.findNear(fixes[i].place, candidates);
        states[i].reserve(candidates.size() + 1);
        states[i].push_back({kOffLap, staysOff ? 0 : best});
        costs = {kOffLapCost + (staysOff ? before[0] : before[best] + kLeaveOrJoinCost)};
        for (const std::uint32_t station : candidates) {
            const glm::dvec2 offset = fixes[i].place - stations[station];
            MatchState state = {station, 0};
            double minCost = before[0] + kLeaveOrJoinCost + glm::dot(offset, offset) / (2.0 * variance);
            for (std::uint32_t k = 1; k < before.size(); ++k) {
                const std::size_t from = states[i - 1][k].station;
                if (before[k] < minCost && station + (station < from ? stations.size() : 0) - from <= maxAdvance) {
                    const glm::dvec2 change = offset - remembered * (last.place - stations[from]);
                    const double cost = before[k] + glm::dot(change, change) / (2.0 * stepVariance);
                    state.previous = cost < minCost ? k : state.previous;
                    minCost = std::min(minCost, cost);
                }
            }
            states[i].push_back(state);
            costs.push_back(minCost);
        }
    }
    std::vector<std::optional<std::size_t>> matches(fixes.size());
    std::size_t state = std::ranges::min_element(costs) - costs.begin();
    for (std::size_t i = fixes.size(); i-- > 0; state = states[i][state].previous) {
        if (state > 0) {
            matches[i] = states[i][state].station;
        }
    }
    return matches;
}

} // namespace camber
