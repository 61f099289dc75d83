#include "game/race/route_choice.hpp"

#include "course/abreast.hpp"
#include "course/branch_map.hpp"
#include "course/route_via.hpp"
#include "course/speed_plan.hpp"
#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

std::size_t branchNamed(const Track& track, const std::string& name) {
    auto found = std::ranges::find(track.branches, name, &Branch::name);
    if (found == track.branches.end() && name == "pit") {
        found = std::ranges::find(track.branches, BranchKind::Pit, &Branch::kind);
    }
    if (found != track.branches.end()) {
        return static_cast<std::size_t>(found - track.branches.begin());
    }
    std::string names;
    for (const Branch& branch : track.branches) {
        names += names.empty() ? "" : ", ";
        names += inQuotes(branch.name);
    }
    throw Error(fmt::format("the track has no {}; {}", name == "pit" ? "pit lane" : "branch " + inQuotes(name),
                            names.empty() ? "add one, or drive the plain lap" : "choose from " + names));
}

/// Infinite if the plan fails on a branch.
double plannedSeconds(const Route& route, const PointCar& car) {
    double seconds = 0.0;
    for (const Station& station : route.stations) {
        const bool fails = station.plannedSpeed == 0.0 || station.plannedSpeed < station.minSpeed ||
                           std::abs(station.path.curvature) > car.spec().maxCurvature ||
                           (!car.flies() && station.road.up.y < 0.0);
        if (fails && station.place.road > 0) {
            return HUGE_VAL;
        }
        seconds += station.length / std::max(station.plannedSpeed, kCrawlSpeed);
    }
    return seconds;
}

} // namespace

bool isBlockedByLap(const Track& track, const Route& lap, const Station& station) {
    const RoadFrame& road = station.road;
    return isBetweenNoses(track, station.place) && std::ranges::any_of(lap.stations, [&](const Station& other) {
               const Vec3 away = road.centre - other.road.centre;
               const double offset = glm::dot(away, other.road.right);
               const double depth = -glm::dot(away, other.road.up);
               return std::abs(glm::dot(away, other.road.forward)) < lap.spacing && offset > -other.road.leftWidth &&
                      offset < other.road.rightWidth && depth > kMountableMetres && depth < kPassableMetres &&
                      !other.road.span.gap;
           });
}

bool addIfFree(std::vector<std::size_t>& branches, const Track& track, std::size_t branch) {
    const bool isFree = std::ranges::none_of(branches, [&](std::size_t other) {
        return areAlternatives(track, track.branches[branch], track.branches[other]);
    });
    if (isFree) {
        branches.push_back(branch);
    }
    return isFree;
}

std::vector<std::size_t> branchesNamed(const Track& track, std::span<const std::string> names) {
    std::vector<std::size_t> branches;
    for (const std::string& name : names) {
        const std::size_t branch = branchNamed(track, name);
        if (std::ranges::count(branches, branch) == 0 && !addIfFree(branches, track, branch)) {
            throw Error(fmt::format("the branch {} leaves out road that another of those named needs; name one of them",
                                    inQuotes(track.branches[branch].name)));
        }
    }
    return branches;
}

std::vector<std::size_t> chooseBranches(const Track& track, const PointCar& car, std::span<const std::size_t> via) {
    std::vector<std::size_t> chosen;
    for (const std::size_t branch : via) {
        addIfFree(chosen, track, branch);
    }
    if (std::ranges::count(track.branches, BranchKind::Shortcut, &Branch::kind) == 0) {
        return chosen;
    }
    const Route lap = planRoute(routeAlong(track), car);
    const auto isBlocked = [&](const Station& station) { return isBlockedByLap(track, lap, station); };
    std::vector<std::pair<double, std::size_t>> laps; // Seconds, by way of each short cut alone.
    for (std::size_t branch = 0; branch < track.branches.size(); ++branch) {
        if (track.branches[branch].kind == BranchKind::Shortcut) {
            const Route route = planRoute(routeVia(track, {&branch, 1}), car);
            laps.emplace_back(std::ranges::any_of(route.stations, isBlocked) ? HUGE_VAL : plannedSeconds(route, car),
                              branch);
        }
    }
    std::ranges::sort(laps);
    const double plain = plannedSeconds(lap, car);
    for (const auto& [seconds, branch] : laps) {
        if (seconds < plain) {
            addIfFree(chosen, track, branch);
        }
    }
    return chosen;
}

} // namespace camber
