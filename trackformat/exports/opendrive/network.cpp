#include "trackformat/exports/opendrive/network.hpp"

#include "trackformat/error.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber::opendrive {
namespace {

/// Junctions cannot be linked to one another, so some plain road must lie between them.
constexpr double kShortestRoadMetres = 0.5;

/// The stretch of the lap that one end of a branch overlaps.
struct Fork {
    std::size_t branch = 0;
    bool leaves = true;
    double from = 0.0; ///< m along the lap.
    double to = 0.0;   ///< Less than `from` if it passes the first corner.
};

std::vector<Fork> forksOf(const Track& track) {
    std::vector<Fork> forks;
    for (std::size_t index = 0; index < track.branches.size(); ++index) {
        const Branch& branch = track.branches[index];
        forks.push_back({index, true, branch.from, branch.joins[0].noseDistance});
        forks.push_back({index, false, branch.joins[1].noseDistance, branch.to});
    }
    std::ranges::sort(forks, {}, &Fork::from);
    return forks;
}

void requireRoomBetween(const Track& track, const std::vector<Fork>& forks) {
    for (std::size_t index = 0; index < forks.size(); ++index) {
        const Fork& fork = forks[index];
        const double end = fork.to > fork.from ? fork.to : fork.to + track.length();
        const double next = index + 1 < forks.size() ? forks[index + 1].from
                                                     : track.length() + (track.closed ? forks.front().from : 0.0);
        if (next - end < kShortestRoadMetres || (!track.closed && fork.from < kShortestRoadMetres)) {
            throw Error(fmt::format("the join of {} at {:.0f} m touches another join or an end of the road, and an "
                                    "OpenDRIVE junction needs plain road on both sides; move that end of the branch",
                                    inQuotes(track.branches[fork.branch].name), fork.from),
                        {.branch = fork.branch});
        }
    }
}

/// Road n leads into junction n.
void addLapRoads(Network& network, const Track& track, const ReferenceLine& lap, const std::vector<Fork>& forks) {
    const std::size_t count = forks.size();
    for (std::size_t index = 0; index < (track.closed ? count : count + 1); ++index) {
        Road road = {.name = track.name};
        if (track.closed || index > 0) {
            road.before = Link{true, (index + count - 1) % count};
        }
        if (index < count) {
            road.after = Link{true, index};
        }
        road.sections = lap.stretch(road.before ? forks[road.before->index].to : 0.0,
                                    road.after ? forks[index].from : track.length());
        network.roads.push_back(std::move(road));
    }
}

double noseOf(const Branch& branch, std::size_t join) {
    return branch.way->distances[branch.joins[join].noseRow];
}

/// From nose to nose.
Road roadOfBranch(const Branch& branch) {
    Road road = {.name = branch.name,
                 .sections = ReferenceLine(*branch.way).stretch(noseOf(branch, 0), noseOf(branch, 1))};
    if (branch.pitLane) {
        road.speedLimit = branch.pitLane->speedLimit;
    }
    return road;
}

/// A branch starts and ends beside the lap's middle, but linked lanes must meet edge to edge.
std::vector<Section> slipRoadOf(const Branch& branch, const Fork& fork, const ReferenceLine& lap) {
    const ReferenceLine way(*branch.way);
    std::vector<Section> sections =
        fork.leaves ? way.stretch(0.0, noseOf(branch, 0)) : way.stretch(noseOf(branch, 1), branch.way->length());
    if (fork.leaves) {
        easeStartTo(sections, lap.at(fork.from));
    } else {
        easeEndTo(sections, lap.at(fork.to));
    }
    return sections;
}

} // namespace

Network networkOf(const Track& track) {
    const ReferenceLine lap(track);
    const std::vector<Fork> forks = forksOf(track);
    Network network;
    if (track.closed && forks.empty()) {
        network.roads.push_back({track.name, lap.stretch(0.0, track.length()), Link{}, Link{}});
        return network;
    }
    requireRoomBetween(track, forks);
    addLapRoads(network, track, lap, forks);
    const std::size_t lapRoads = network.roads.size();
    std::ranges::transform(track.branches, std::back_inserter(network.roads), roadOfBranch);
    for (std::size_t index = 0; index < forks.size(); ++index) {
        const Fork& fork = forks[index];
        const Branch& branch = track.branches[fork.branch];
        const Link before = {false, index};
        const Link after = {false, (index + 1) % lapRoads};
        const Link aside = {false, lapRoads + fork.branch};
        network.junctions.push_back(fmt::format("{} {}", branch.name, fork.leaves ? "entry" : "exit"));
        (fork.leaves ? network.roads[aside.index].before : network.roads[aside.index].after) = Link{true, index};
        network.roads.push_back({track.name, lap.stretch(fork.from, fork.to), before, after, index});
        network.roads.push_back({branch.name, slipRoadOf(branch, fork, lap), fork.leaves ? before : aside,
                                 fork.leaves ? aside : after, index});
    }
    return network;
}

} // namespace camber::opendrive
