#include "smoother/branches/joined_path.hpp"

#include "course/centre_line.hpp"
#include "smoother/mesher/monotone.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace camber::branches {
namespace {

/// Of the lap's edge beyond a join, which still has a say in the plane there.
constexpr double kEdgeMarginMetres = 25.0;
/// If the turns off the lap and back on add up to more, the corners are in the wrong order.
constexpr double kBackwardTurnsRadians = 4.0;

/// A branch goes over from the lap's plane to its own heights gently enough for a fast car, if it has the room.
constexpr double kSettlingRadiusMetres = 400.0;
constexpr double kSettlingTwistRadiansPerMetre = 0.003;
constexpr double kMinSettlingMetres = 30.0;
constexpr double kMaxSettlingMetres = 140.0;

Place placeOfEnd(const mesher::KeptCorners& corners, const End& end) {
    return corners.place(end.index(corners.size(), 0));
}

void requireDrivingOrder(const Path& path, const std::array<Parting, 2>& partings,
                         const std::array<LapPlace, 2>& anchors, bool closed) {
    double turns = 0.0;
    for (std::size_t end = 0; end < 2; ++end) {
        const Vec3 tangent = tangentAt(path, kEnds[end].index(path.size(), partings[end].steps));
        turns += angleBetween(anchors[end].ahead, headingOf(tangent));
    }
    if (turns > kBackwardTurnsRadians || (!closed && anchors[1].distance <= anchors[0].distance)) {
        throw Error("it runs against the lap's direction; list its corners in driving order");
    }
}

/// The steps from an end that come before any gap, with a little road to spare.
std::size_t stepsBeforeGap(const Path& path, const End& end) {
    constexpr std::size_t kSpareSteps = 8;
    for (std::size_t steps = 0; steps + 1 < path.size(); ++steps) {
        if (end.isGapAfter(path, steps)) {
            return steps - std::min(steps, kSpareSteps);
        }
    }
    return path.size() - 1;
}

Path spliced(const Path& path, const std::array<SlipRoad, 2>& slips) {
    Path whole = slips[0].points;
    whole.insert(whole.end(), path.begin() + static_cast<std::ptrdiff_t>(slips[0].replacedSteps),
                 path.end() - static_cast<std::ptrdiff_t>(slips[1].replacedSteps));
    whole.insert(whole.end(), slips[1].points.rbegin(), slips[1].points.rend());
    measure(whole);
    return whole;
}

/// Radians: the bank at which a row through the point lies in the lap's plane.
double bankInPlane(const LapEdge& edge, const Vec2& point, const Vec2& ahead) {
    constexpr double kHalfBaseMetres = 2.0;
    const auto slopeAlong = [&](const Vec2& direction) {
        const Vec2 reach = kHalfBaseMetres * direction;
        return (edge.levelAt(point + reach).height - edge.levelAt(point - reach).height) / (2.0 * kHalfBaseMetres);
    };
    return std::atan(-slopeAlong(rightOf(ahead)) / std::hypot(1.0, slopeAlong(ahead)));
}

/// What laying a point in the lap's plane added to its height and bank.
struct Lift {
    double height = 0.0;
    double bank = 0.0;
};

/// Gives the lift of each point from the join's end up to the first that is clear of the lap.
std::vector<Lift> liftsIntoPlane(const Path& path, const PathJoin& join) {
    std::vector<Lift> lifts;
    for (std::size_t steps = 0; steps + 1 < path.size(); ++steps) {
        const PathPoint& point = join.end.of(path, steps);
        const Vec2 here = planOf(point.position);
        const Vec2 ahead = headingOf(tangentAt(path, join.end.index(path.size(), steps)));
        const double bank = bankInPlane(join.edge, here, ahead);
        lifts.push_back({join.edge.levelAt(here).height - point.position.y,
                         std::remainder(bank - point.bank, 2.0 * std::numbers::pi)});
        const Vec2 across = signOf(join.edge.side()) * point.halfWidth * std::cos(bank) * rightOf(ahead);
        if (steps > 1 && join.edge.footOf(here - across).clearance >= kSharedPlaneMetres) {
            break;
        }
    }
    return lifts;
}

/// Lays the path in the lap's plane as far as `lifts` go, and fades the last of them out within `room` steps of the
/// end. The fade stops at a corner of the builder's if it can, so that the corner keeps its height.
void settle(Path& path, const End& end, std::vector<Lift> lifts, std::size_t room) {
    const std::size_t last = lifts.size() - 1;
    const double start = end.metresTo(path, last);
    const double step = start - end.metresTo(path, last - 1);
    const Lift lift = lifts[last];
    const Lift rate = {(lift.height - lifts[last - 1].height) / step, (lift.bank - lifts[last - 1].bank) / step};
    // Over a length L, the cubic bends by up to 6·lift/L² and 4·rate/L, and its steepest slope is 1.5·lift/L.
    const double wanted = std::clamp(std::max({std::sqrt(6.0 * std::abs(lift.height) * kSettlingRadiusMetres),
                                               4.0 * std::abs(rate.height) * kSettlingRadiusMetres,
                                               1.5 * std::abs(lift.bank) / kSettlingTwistRadiansPerMetre}),
                                     kMinSettlingMetres, kMaxSettlingMetres);
    std::size_t stop = last + 1;
    while (stop < room && end.metresTo(path, stop) - start < (end.of(path, stop).isCorner ? 0.5 : 1.0) * wanted) {
        ++stop;
    }
    const double length = end.metresTo(path, stop) - start;
    const mesher::Cubic height = {lift.height, -lift.height, rate.height * length, 0.0};
    const mesher::Cubic bank = {lift.bank, -lift.bank, rate.bank * length, 0.0};
    lifts.reserve(stop);
    for (std::size_t steps = last + 1; steps < stop; ++steps) {
        const double share = (end.metresTo(path, steps) - start) / length;
        lifts.push_back({height.at(share), bank.at(share)});
    }
    for (std::size_t steps = 0; steps < lifts.size(); ++steps) {
        end.of(path, steps).position.y += lifts[steps].height;
        end.of(path, steps).bank += lifts[steps].bank;
    }
}

/// m along the path to where its inner edge last leaves the lap, within `steps` of the join's end.
double noseOf(const Path& path, std::span<const mesher::Row> rows, const PathJoin& join, std::size_t steps) {
    const auto clearanceAt = [&](std::size_t index) {
        const mesher::Row& row = join.end.of(rows, index);
        const float inward = static_cast<float>(-signOf(join.edge.side())) * row.halfWidth;
        return join.edge.footOf(planOf(row.centre + inward * row.right)).clearance;
    };
    while (steps > 1 && clearanceAt(steps - 1) > 0.0) {
        --steps;
    }
    const double before = clearanceAt(steps - 1);
    return glm::mix(join.end.of(path, steps - 1).distance, join.end.of(path, steps).distance,
                    std::clamp(before / (before - clearanceAt(steps)), 0.0, 1.0));
}

void layInPlane(JoinedPath& joined) {
    Path& path = joined.path;
    const std::array<std::vector<Lift>, 2> lifts = {liftsIntoPlane(path, joined.joins[0]),
                                                    liftsIntoPlane(path, joined.joins[1])};
    if (kEnds[0].metresTo(path, lifts[0].size() - 1) + kEnds[1].metresTo(path, lifts[1].size() - 1) >
        path.back().distance - kMinOwnLengthMetres) {
        throw Error("it is too short to leave the lap and rejoin it; move its first and last corners further apart");
    }
    for (std::size_t end = 0; end < 2; ++end) {
        const std::size_t room = std::min(path.size() - lifts[1 - end].size(), stepsBeforeGap(path, kEnds[end]));
        settle(path, kEnds[end], lifts[end], room);
    }
    measure(path);
    const std::vector<mesher::Row> rows = rowsAlong(path);
    for (std::size_t end = 0; end < 2; ++end) {
        PathJoin& join = joined.joins[end];
        join.ownPlane = join.end.of(path, lifts[end].size() - 1).distance;
        join.nose = noseOf(path, rows, join, lifts[end].size() - 1);
    }
}

JoinedPath joinWithPartings(const mesher::RoadCurve& curve, const LapFinder& finder, std::vector<mesher::Opening> taken,
                            double longestParting) {
    const Track& lap = finder.lap();
    Path path = pathAlong(curve);
    const std::array<LapPlace, 2> anchors = {finder.nearest(path.front().position),
                                             finder.nearest(path.back().position)};
    const std::array<Parting, 2> partings = easeAwayFromLap(path, finder, longestParting);
    requireDrivingOrder(path, partings, anchors, lap.closed);

    const std::size_t between = path.size() - 1 - std::min(path.size() - 1, partings[0].steps + partings[1].steps);
    std::array<SlipRoad, 2> slips;
    for (std::size_t index = 0; index < 2; ++index) {
        const End& end = kEnds[index];
        const Parting& parting = partings[index];
        const Place place = placeOfEnd(curve.corners(), end);
        // Under half of what lies between the partings, so that the two slip roads never meet.
        const std::size_t maxSteps = std::min(parting.steps + between * 9 / 20, stepsBeforeGap(path, end));
        if (maxSteps < parting.steps || end.isGapAfter(path, 0)) {
            throw Error("it has a gap where it joins the lap; put more road between the gap and that end", place);
        }
        try {
            slips[index] = fitSlipRoad({finder, path, end, parting, anchors[index].distance, maxSteps, taken});
        } catch (const Error& error) {
            throw Error(error.what(), place);
        }
        const auto [from, to] = std::minmax(slips[index].from, slips[index].to);
        taken.push_back({from, to, signOf(parting.side)});
    }
    const auto joinAt = [&](std::size_t end) {
        const auto [from, to] = std::minmax(slips[end].from, slips[end].to);
        return PathJoin{
            kEnds[end], {lap, partings[end].side, from - kEdgeMarginMetres, to + kEdgeMarginMetres}, slips[end].from};
    };
    JoinedPath joined = {spliced(path, slips), {joinAt(0), joinAt(1)}};
    layInPlane(joined);
    return joined;
}

} // namespace

JoinedPath joinToLap(const mesher::RoadCurve& curve, const LapFinder& finder,
                     const std::vector<mesher::Opening>& taken) {
    // One long curve to where the path is clear is the smoothest. Round a bend, only easing the path may work.
    constexpr double kLatePartingMetres = 130.0;
    constexpr double kSoonPartingMetres = 40.0;
    try {
        return joinWithPartings(curve, finder, taken, kLatePartingMetres);
    } catch (const Error&) {
        return joinWithPartings(curve, finder, taken, kSoonPartingMetres);
    }
}

} // namespace camber::branches
