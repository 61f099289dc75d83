#include "course/route_via.hpp"

#include "course/branch_map.hpp"

#include <optional>

namespace camber {
namespace {

/// Where a branch's first or last row lies on the lap, in metres to the right of its centre line.
struct BranchLane {
    double left = 0.0;
    double centre = 0.0;
    double right = 0.0;
};

/// A stretch of one road.
struct Leg {
    RoadPlace start = {};
    double length = 0.0; ///< m
    std::optional<BranchLane> laneAtStart = {};
    std::optional<BranchLane> laneAtEnd = {};
};

BranchLane laneOf(const Track& track, double lapDistance, const Track& way, std::size_t row) {
    const RoadFrame lap = frameAt(track, lapDistance);
    const auto offsetOf = [&lap](const Vec3& point) { return glm::dot(point - lap.centre, lap.right); };
    return {offsetOf(way.left(row)), offsetOf(way.centre(row)), offsetOf(way.right(row))};
}

std::vector<Leg> legsVia(const Track& track, std::vector<std::size_t> branches) {
    std::ranges::sort(branches, {}, [&track](std::size_t branch) { return track.branches[branch].from; });
    const auto entryOf = [&track](const Branch& branch) { return laneOf(track, branch.from, *branch.way, 0); };
    const Branch& first = track.branches[branches.front()];
    std::vector<Leg> legs;
    if (!track.closed) {
        legs.push_back({.length = first.from, .laneAtEnd = entryOf(first)});
    }
    for (std::size_t index = 0; index < branches.size(); ++index) {
        const Branch& branch = track.branches[branches[index]];
        legs.push_back({{.road = branches[index] + 1}, branch.way->length()});
        Leg lap = {{.distance = branch.to},
                   track.length() - branch.to,
                   laneOf(track, branch.to, *branch.way, branch.way->stepCount())};
        if (const bool isLast = index + 1 == branches.size(); track.closed || !isLast) {
            const Branch& next = isLast ? first : track.branches[branches[index + 1]];
            lap.length =
                std::max(next.from + (isLast ? track.length() : 0.0) - branch.from - bypassLength(track, branch), 0.0);
            lap.laneAtEnd = entryOf(next);
        }
        legs.push_back(lap);
    }
    return legs;
}

/// Moves the edges `share` of the way to the lane's.
void narrowTo(RoadFrame& road, const BranchLane& lane, double share) {
    constexpr double kNarrowest = 0.01; // m
    const double left = glm::mix(-road.leftWidth, lane.left, share);
    const double centre = lane.centre * share;
    const double right = glm::mix(road.rightWidth, lane.right, share);
    const RoadFrame whole = road;
    road.leftEdge = whole.pointAt(left);
    road.centre = whole.pointAt(centre);
    road.rightEdge = whole.pointAt(right);
    road.leftWidth = std::max(centre - left, kNarrowest);
    road.rightWidth = std::max(right - centre, kNarrowest);
}

Station stationIn(const Track& track, const Leg& leg, double metres) {
    const Track& road = track.roadAt(leg.start.road);
    Station station = {.place = {leg.start.road, wrapDistance(road, leg.start.distance + metres)}};
    station.road = frameAt(road, station.place.distance);
    const double reach = std::min(kLaneChangeMetres, leg.laneAtStart && leg.laneAtEnd ? 0.5 * leg.length : HUGE_VAL);
    if (leg.laneAtStart && metres < reach) {
        narrowTo(station.road, *leg.laneAtStart, 1.0 - glm::smoothstep(0.0, reach, metres));
    } else if (leg.laneAtEnd && reach > 0.0 && leg.length - metres < reach) {
        narrowTo(station.road, *leg.laneAtEnd, 1.0 - glm::smoothstep(0.0, reach, leg.length - metres));
    }
    if (leg.start.road > 0) {
        constexpr double kEarlyMetres = 10.0; // So that the limiter need not brake for it.
        const std::optional<PitLane>& pit = track.branches[leg.start.road - 1].pitLane;
        if (pit && metres >= pit->limitFrom - kEarlyMetres && metres <= pit->limitTo) {
            station.speedLimit = pit->speedLimit;
        }
    }
    return station;
}

} // namespace

Route routeVia(const Track& track, std::span<const std::size_t> branches) {
    if (branches.empty()) {
        return routeAlong(track);
    }
    const std::vector<Leg> legs = legsVia(track, {branches.begin(), branches.end()});
    double length = 0.0;
    for (const Leg& leg : legs) {
        length += leg.length;
    }
    Route route = routeOfLength(length, track.closed);
    std::size_t leg = 0;
    double legStart = 0.0;
    for (long i = 0; i < route.size(); ++i) {
        const double metres = route.spacing * static_cast<double>(i);
        while (leg + 1 < legs.size() && metres >= legStart + legs[leg].length) {
            legStart += legs[leg++].length;
        }
        route[i] = stationIn(track, legs[leg], metres - legStart);
    }
    return route;
}

} // namespace camber
