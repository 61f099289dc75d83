#include "course/branch_map.hpp"

#include "course/abreast.hpp"
#include "course/centre_line.hpp"

#include <algorithm>

namespace camber {

double bypassLength(const Track& track, const Branch& branch) {
    return branch.to < branch.from ? branch.to + track.length() - branch.from : branch.to - branch.from;
}

double metresIntoBypass(const Track& track, const Branch& branch, double lapDistance) {
    const double half = 0.5 * bypassLength(track, branch);
    return half + distanceBetween(track, branch.from + half, lapDistance);
}

bool areAlternatives(const Track& track, const Branch& one, const Branch& other) {
    const auto leavesWithin = [&track](const Branch& inner, const Branch& outer) {
        const double into = metresIntoBypass(track, outer, inner.from);
        return inner.from == outer.from || (into > 0.0 && into < bypassLength(track, outer));
    };
    return leavesWithin(one, other) || leavesWithin(other, one);
}

BranchMap::BranchMap(const Track& track) : track_(track) {
    knots_.reserve(track.branches.size());
    for (const Branch& branch : track.branches) {
        knots_.push_back(knotsOf(branch));
    }
}

std::vector<BranchMap::Knot> BranchMap::knotsOf(const Branch& branch) const {
    constexpr double kStrideMetres = 5.0;
    constexpr double kBesideMetres = 50.0; // Between centre lines: a pit lane is nearer.
    constexpr double kParallelCosine = 0.9;
    const Track& way = *branch.way;
    const Knot end = {way.length(), bypassLength(track_, branch)};
    std::vector<Knot> knots = {Knot()};
    std::size_t step = stepAt(track_, branch.from);
    const auto addIfBeside = [&](double along, const Knot& next) {
        const RoadFrame own = frameAt(way, along);
        const Abreast lap = slideAlong(track_, step, own.centre);
        const Knot knot = {along, metresIntoBypass(track_, branch, lap.distance)};
        // A stretch of the lap that only happens to lie near must not use up what the rest of the branch needs.
        constexpr double kLeastShare = 0.05;
        const bool isBeside =
            glm::distance(own.centre, lap.centre) < kBesideMetres &&
            glm::dot(own.forward, frameInStep(track_, lap.step, lap.share).forward) > kParallelCosine &&
            knot.gained - knots.back().gained > kLeastShare * (along - knots.back().along) &&
            next.gained - knot.gained > kLeastShare * (next.along - along);
        if (isBeside) {
            knots.push_back(knot);
        }
        step = lap.step;
    };
    const auto noseOf = [&](const Join& join) {
        return Knot{way.distances[join.noseRow], metresIntoBypass(track_, branch, join.noseDistance)};
    };
    for (const Knot& next : {noseOf(branch.joins[0]), noseOf(branch.joins[1])}) {
        if (next.along > knots.back().along && next.along < end.along && next.gained > knots.back().gained &&
            next.gained < end.gained) {
            const double start = knots.back().along;
            for (int stride = 1; start + stride * kStrideMetres < next.along; ++stride) {
                addIfBeside(start + stride * kStrideMetres, next);
            }
            knots.push_back(next);
            step = stepAt(track_, branch.from + next.gained);
        }
    }
    knots.push_back(end);
    return knots;
}

double BranchMap::gainedOnBranch(const RoadPlace& place) const {
    const std::vector<Knot>& knots = knots_[place.road - 1];
    const auto after = std::ranges::upper_bound(knots.begin() + 1, knots.end() - 1, place.distance, {}, &Knot::along);
    const Knot& before = *(after - 1);
    return glm::mix(before.gained, after->gained, (place.distance - before.along) / (after->along - before.along));
}

double BranchMap::lapDistance(const RoadPlace& place) const {
    return place.road == 0 ? place.distance
                           : wrapDistance(track_, track_.branches[place.road - 1].from + gainedOnBranch(place));
}

double BranchMap::metresGained(const RoadPlace& from, const RoadPlace& to) const {
    if (from.road == to.road) {
        return from.road == 0 ? distanceBetween(track_, from.distance, to.distance)
                              : gainedOnBranch(to) - gainedOnBranch(from);
    }
    // Always by the same one of the two roads, so that the way back loses what the way there gained.
    if (from.road < to.road) {
        return -metresGained(to, from);
    }
    return metresIntoBypass(track_, track_.branches[from.road - 1], lapDistance(to)) - gainedOnBranch(from);
}

} // namespace camber
