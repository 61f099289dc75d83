#include "smoother/branches/pit_lane.hpp"

#include "course/centre_line.hpp"
#include "course/constants.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace camber::branches {
namespace {

constexpr double kNoseToLimitMetres = 15.0;
constexpr double kLimitToBoxMetres = 10.0;
/// A long entry or exit road is free of the limit beyond this distance from the boxes.
constexpr double kLongestLimitToBoxMetres = 120.0;
/// Each radian that the lane turns beside the boxes is as bad as this many metres between them and the start line.
constexpr double kBentBoxesCost = 2000.0;

/// The first of the `count` places in a row that suit boxes best, given each place's cost. None if every
/// such row costs infinitely much.
std::optional<std::size_t> cheapestRun(const std::vector<double>& costs, std::size_t count) {
    std::optional<std::size_t> best;
    double minCost = HUGE_VAL;
    for (std::size_t first = 0; first + count <= costs.size(); ++first) {
        double cost = 0.0;
        for (std::size_t index = first; index < first + count; ++index) {
            cost += costs[index];
        }
        if (cost < minCost) {
            minCost = cost;
            best = first;
        }
    }
    return best;
}

std::vector<double> boxesBetween(const Track& way, const Track& lap, double from, double to) {
    constexpr double kUprightCosine = 0.95;
    constexpr double kToGridMiddlePerSlot = 2.0; // m
    constexpr double kEndBoxCost = 480.0;        // As bad as lying this many metres from the grid.
    const TimingLines timing = lap.timing.value_or(TimingLines());
    const Vec3 grid = frameAt(lap, timing.start - kToGridMiddlePerSlot * timing.gridSlots).centre;
    std::vector<double> costs(static_cast<std::size_t>(std::max(0.0, (to - from) / kPitBoxMetres)));
    const double first = (from + to - static_cast<double>(costs.size()) * kPitBoxMetres) / 2.0;
    for (std::size_t index = 0; index < costs.size(); ++index) {
        const RoadFrame near = frameAt(way, first + static_cast<double>(index) * kPitBoxMetres);
        const RoadFrame far = frameAt(way, first + static_cast<double>(index + 1) * kPitBoxMetres);
        const bool suits = !near.span.gap && !far.span.gap && near.up.y > kUprightCosine;
        // Boxes keep away from the lane's ends if they can, where it still bends toward the lap.
        const double fromEnd = static_cast<double>(std::min(index, costs.size() - 1 - index) + 1);
        costs[index] = suits ? kBentBoxesCost * glm::distance(near.forward, far.forward) +
                                   (glm::distance(near.centre, grid) + kEndBoxCost / fromEnd) / timing.gridSlots
                             : HUGE_VAL;
    }
    for (std::size_t count = timing.gridSlots; count > 0; --count) {
        if (const std::optional<std::size_t> best = cheapestRun(costs, count)) {
            std::vector<double> boxes(count);
            for (std::size_t box = 0; box < count; ++box) {
                boxes[box] = first + (static_cast<double>(*best + box) + 0.5) * kPitBoxMetres;
            }
            return boxes;
        }
    }
    return {};
}

} // namespace

PitLane pitLaneOf(const Branch& branch, const BranchLayout& source, const LapFinder& finder) {
    const Track& way = *branch.way;
    const double first = way.distances[branch.joins[0].noseRow];
    const double last = way.distances[branch.joins[1].noseRow];
    const double margin = std::min(kNoseToLimitMetres, (last - first) / 4.0);
    PitLane lane = {source.speedLimit.value_or(kDefaultPitSpeedLimitKmh) / kKmhPerMetreASecond, first + margin,
                    last - margin, branch.joins[0].side};
    lane.boxes = boxesBetween(way, finder.lap(), lane.limitFrom + kLimitToBoxMetres, lane.limitTo - kLimitToBoxMetres);
    if (!lane.boxes.empty()) {
        lane.limitFrom = std::max(lane.limitFrom, lane.boxes.front() - kLongestLimitToBoxMetres);
        lane.limitTo = std::min(lane.limitTo, lane.boxes.back() + kLongestLimitToBoxMetres);
        const RoadFrame middle = frameAt(way, lane.boxes[lane.boxes.size() / 2]);
        lane.boxSide = sideOf(glm::dot(middle.centre - finder.nearest(middle.centre).centre, middle.right));
    }
    return lane;
}

} // namespace camber::branches
