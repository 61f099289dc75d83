// Tries curves from several places on the lap to several on the path, and takes the best that leaves the lap cleanly.

#include "smoother/branches/slip_road.hpp"

#include "course/centre_line.hpp"
#include "course/nearest_share.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace camber::branches {
namespace {

/// How far before the end corner a slip road may start, and how far past the parting it may end.
constexpr std::array kLeadMetres = {-110.0, -85.0, -60.0, -40.0, -25.0, -12.0, 0.0,
                                    10.0,   20.0,  32.0,  46.0,  64.0,  90.0,  125.0};
constexpr std::array kReachMetres = {0.0, 8.0, 18.0, 30.0, 45.0, 65.0, 90.0, 125.0};
constexpr double kSearchedEdgeMetres = 260.0; ///< Either way from the end corner.

/// m²: weighs the integral of curvature squared against metres of lead and reach. A right angle gets a radius of
/// about 50 m.
constexpr double kBendingCost = 4000.0;
/// A branch that runs in line with the lap is taken faster, so its bending costs up to this many times more.
constexpr double kInLineBendingCost = 4.0;
/// For each metre by which the slip road misses a corner of the builder's.
constexpr double kMissedCornerCost = 10.0;
constexpr double kMaxSlipTurnRadians = 2.7;
constexpr double kMinRadiusPerHalfWidth = 1.5;
/// The lap's facets may stand this far out of a curve that is tangent to one of them.
constexpr double kFacetSlackMetres = 0.1;
/// A branch's rows must cross the lap's edge, not run along it.
constexpr double kMaxNoseRadians = 1.2;

/// Of the lap's width, that a branch starts with: it needs some to spare for widening.
constexpr double kMaxShareOfLap = 0.85;

/// Why a curve will not do. The message tells of the first in this order that ruled one out.
enum class Hindrance : std::uint8_t { OtherJoin, Lap, Shape };

struct SlipCurve {
    std::array<Vec2, 4> controls = {}; ///< Bézier's.
    double from = 0.0;                 ///< m along the lap.
    std::size_t steps = 0;             ///< Along the path.
    double firstHalfWidth = 0.0;
    double levelShare = 1.0; ///< Of a width that is left in plan, on the lap's bank.
    double cost = 0.0;

    [[nodiscard]] Vec2 at(double u) const {
        const double v = 1.0 - u;
        return v * v * v * controls[0] + 3.0 * u * v * (v * controls[1] + u * controls[2]) + u * u * u * controls[3];
    }
    [[nodiscard]] Vec2 velocity(double u) const {
        const double v = 1.0 - u;
        return 3.0 * (v * v * (controls[1] - controls[0]) + 2.0 * u * v * (controls[2] - controls[1]) +
                      u * u * (controls[3] - controls[2]));
    }
};

/// What is left in plan of a metre of row, to the right, that is square to the edge. On a banked slope it is skewed.
Vec2 rowInPlan(const LapEdge::Foot& foot, const Vec3& up) {
    const Vec3 ahead = {foot.ahead.x, -glm::dot(planOf(up), foot.ahead) / up.y, foot.ahead.y};
    return planOf(glm::normalize(glm::cross(ahead, up)));
}

class SlipRoadFitter {
public:
    explicit SlipRoadFitter(const SlipRoadSite& site)
        : site_(site), path_(site.path), end_(site.end), outward_(signOf(site.parting.side) * site.end.direction),
          edge_(site.finder.lap(), site.parting.side, site.anchor - searchedMetres(site.finder.lap()),
                site.anchor + searchedMetres(site.finder.lap())) {}

    SlipRoad fit() {
        std::vector<SlipCurve> curves;
        for (const std::size_t steps : reaches()) {
            for (const double lead : kLeadMetres) {
                if (const std::optional<SlipCurve> curve = curveBetween(lead, steps)) {
                    curves.push_back(*curve);
                }
            }
        }
        std::ranges::stable_sort(curves, {}, &SlipCurve::cost);
        for (const SlipCurve& curve : curves) {
            SlipRoad road = {pointsOf(curve), curve.steps, curve.from};
            if (const std::optional<double> to = followOffLap(curve, road.points);
                to && !meetsOtherStretch(road.points, *to)) {
                road.to = *to;
                return road;
            }
        }
        throw Error(refusal());
    }

private:
    /// On a short lap, the stretch must not meet itself.
    static double searchedMetres(const Track& lap) {
        constexpr double kUnderHalf = 0.49;
        return lap.closed ? std::min(kSearchedEdgeMetres, kUnderHalf * lap.length()) : kSearchedEdgeMetres;
    }

    [[nodiscard]] std::vector<std::size_t> reaches() const {
        std::vector<std::size_t> found;
        const double first = end_.metresTo(path_, site_.parting.steps);
        for (std::size_t steps = site_.parting.steps; steps <= site_.maxSteps && found.size() < kReachMetres.size();
             ++steps) {
            if (end_.metresTo(path_, steps) >= first + kReachMetres[found.size()] || steps == site_.maxSteps) {
                found.push_back(steps);
            }
        }
        return found;
    }

    [[nodiscard]] Vec3 onwardAt(std::size_t steps) const {
        return static_cast<double>(end_.direction) * tangentAt(path_, end_.index(path_.size(), steps));
    }

    /// A kink of the lap's edge just after the tip would leave a sliver that stands on edge, so the tip moves to it.
    [[nodiscard]] double clearOfKinks(double distance) const {
        constexpr double kNearTipMetres = 1.5;
        constexpr double kOntoNextFacetMetres = 1e-4;
        for (std::size_t steps = edge_.points().size(); steps-- > 0;) {
            const LapEdge::Point& point = end_.of(edge_.points(), steps);
            const double ahead = end_.direction * (point.distance - distance);
            if (point.isKink && ahead >= 0.0 && ahead < kNearTipMetres) {
                return point.distance + end_.direction * kOntoNextFacetMetres;
            }
        }
        return distance;
    }

    std::optional<SlipCurve> curveBetween(double lead, std::size_t steps) {
        SlipCurve curve = {.from = clearOfKinks(site_.anchor - end_.direction * lead), .steps = steps};
        if (!edge_.isJoinable(curve.from - kPathStepMetres, curve.from + kPathStepMetres)) {
            note(Hindrance::Lap);
            return std::nullopt;
        }
        const PathPoint& target = end_.of(path_, steps);
        const LapEdge::Foot foot = edge_.footAt(curve.from);
        const RoadFrame frame = frameAt(site_.finder.lap(), curve.from);
        const Vec2 leaving = static_cast<double>(end_.direction) * foot.ahead;
        const Vec2 arriving = headingOf(onwardAt(steps));
        curve.firstHalfWidth = std::min(target.halfWidth, kMaxShareOfLap * (frame.leftWidth + frame.rightWidth) / 2.0);
        curve.levelShare = std::abs(rightward(foot.ahead, planOf(frame.right)));
        const Vec2 first =
            planOf(foot.position) - signOf(edge_.side()) * curve.firstHalfWidth * rowInPlan(foot, frame.up);
        const Vec2 last = planOf(target.position);
        const double turn = angleBetween(leaving, arriving);
        // These handles make a circular arc where one fits.
        const double handle = glm::distance(first, last) / (3.0 * squared(std::cos(turn / 4.0)));
        curve.controls = {first, first + handle * leaving, last - handle * arriving, last};
        const std::optional<double> bending = bendingOf(curve, target.halfWidth);
        if (turn > kMaxSlipTurnRadians || !bending) {
            return std::nullopt;
        }
        const double inLine =
            std::max(0.0, glm::dot(static_cast<double>(end_.direction) * edge_.footAt(site_.anchor).ahead,
                                   headingOf(onwardAt(site_.parting.steps))));
        const double bendingCost = kBendingCost * (1.0 + kInLineBendingCost * squared(squared(inLine)));
        curve.cost = bendingCost * *bending + std::abs(lead) + end_.metresTo(path_, steps) +
                     kMissedCornerCost * worstMiss(curve);
        return curve;
    }

    /// 1/m; none if it is too tight for its width.
    static std::optional<double> bendingOf(const SlipCurve& curve, double halfWidth) {
        constexpr int kSlices = 24;
        double bending = 0.0;
        for (int slice = 0; slice < kSlices; ++slice) {
            const double from = static_cast<double>(slice) / kSlices;
            const double to = static_cast<double>(slice + 1) / kSlices;
            const double turn = angleBetween(curve.velocity(from), curve.velocity(to));
            const double length = glm::distance(curve.at(from), curve.at(to));
            if (!(turn * halfWidth * kMinRadiusPerHalfWidth < length)) {
                return std::nullopt;
            }
            bending += turn * turn / length;
        }
        return bending;
    }

    /// m; of the corners that the curve replaces, those on the lap do not count.
    [[nodiscard]] double worstMiss(const SlipCurve& curve) const {
        constexpr int kSlices = 16;
        double worst = 0.0;
        for (std::size_t steps = site_.parting.steps; steps < curve.steps; ++steps) {
            const PathPoint& point = end_.of(path_, steps);
            double miss = point.isCorner ? HUGE_VAL : 0.0;
            for (int slice = 0; slice < kSlices && point.isCorner; ++slice) {
                const Vec2 from = curve.at(static_cast<double>(slice) / kSlices);
                const Vec2 to = curve.at(static_cast<double>(slice + 1) / kSlices);
                const double share = nearestShare(planOf(point.position), from, to);
                miss = std::min(miss, glm::distance(planOf(point.position) - from, share * (to - from)));
            }
            worst = std::max(worst, miss);
        }
        return worst;
    }

    [[nodiscard]] Path pointsOf(const SlipCurve& curve) const {
        const PathPoint& target = end_.of(path_, curve.steps);
        const Vec3 onward = onwardAt(curve.steps);
        const double slope = onward.y / std::max(glm::length(planOf(onward)), 0.5);
        const double length = 2.0 * glm::distance(curve.controls[0], curve.controls[1]) +
                              glm::distance(curve.controls[1], curve.controls[2]);
        Path points(static_cast<std::size_t>(std::ceil(length / kPathStepMetres)));
        Vec2 next = curve.controls[3];
        double back = 0.0;
        std::size_t source = curve.steps;
        for (std::size_t index = points.size(); index-- > 0;) {
            const double u = static_cast<double>(index) / static_cast<double>(points.size());
            const Vec2 here = curve.at(u);
            back += glm::distance(here, next);
            next = here;
            while (source > 0 && std::abs(end_.of(path_, source).distance - target.distance) < back) {
                --source;
            }
            points[index] = {{here.x, target.position.y - slope * back, here.y},
                             glm::mix(curve.firstHalfWidth, target.halfWidth, glm::smoothstep(0.0, 1.0, u)),
                             target.bank,
                             end_.of(path_, source).span};
        }
        return points;
    }

    /// m along the lap to where the branch has left the lap's plane; none if it does not leave cleanly.
    std::optional<double> followOffLap(const SlipCurve& curve, const Path& points) {
        const auto pointAt = [&](std::size_t index) -> const PathPoint& {
            return index < points.size() ? points[index] : end_.of(path_, curve.steps + index - points.size());
        };
        double widest = -HUGE_VAL;
        double furthest = curve.from;
        for (std::size_t index = 1; index < points.size() + site_.maxSteps - curve.steps + 1; ++index) {
            const PathPoint& point = pointAt(index);
            const Vec2 ahead = headingOf(pointAt(index + 1).position - pointAt(index - 1).position);
            const Vec2 across = outward_ * point.halfWidth * curve.levelShare * rightOf(ahead);
            const LapEdge::Foot inner = edge_.footOf(planOf(point.position) - across);
            const bool isOnLap = inner.clearance < 0.0;
            const bool fallsBack =
                widest > -kFacetSlackMetres && inner.clearance < std::max(widest / 2.0, widest - 1.0);
            if (fallsBack || (isOnLap && !leavesCleanly(planOf(point.position) + across, ahead, inner))) {
                return std::nullopt;
            }
            widest = std::max(widest, inner.clearance);
            furthest = end_.direction * std::max(end_.direction * furthest, end_.direction * inner.distance);
            if (inner.clearance >= kSharedPlaneMetres) {
                return isFree(curve.from, furthest) ? std::optional(furthest) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool leavesCleanly(const Vec2& outer, const Vec2& ahead, const LapEdge::Foot& inner) const {
        const RoadFrame frame = frameAt(site_.finder.lap(), inner.distance);
        return edge_.footOf(outer).clearance > -kFacetSlackMetres &&
               -inner.clearance < glm::length(planOf(frame.rightEdge - frame.leftEdge)) &&
               angleBetween(ahead, static_cast<double>(end_.direction) * inner.ahead) < kMaxNoseRadians;
    }

    /// Whether the slip road, once it has left the lap at `to`, runs into it again.
    [[nodiscard]] bool meetsOtherStretch(const Path& points, double to) const {
        constexpr double kSpareMetres = 1.0;
        const Track& lap = site_.finder.lap();
        const double from = edge_.footOf(planOf(points[0].position)).distance;
        return std::ranges::any_of(points, [&](const PathPoint& point) {
            const LapPlace place = site_.finder.nearest(point.position);
            const bool isOwn = std::abs(distanceBetween(lap, (from + to) / 2.0, place.distance)) <
                               std::abs(to - from) / 2.0 + 2.0 * point.halfWidth;
            return !isOwn && std::abs(place.above) < kInEachOthersWayMetres &&
                   std::abs(place.offset) < place.halfWidth + point.halfWidth + kSpareMetres;
        });
    }

    bool isFree(double from, double to) {
        if (!edge_.isJoinable(from, to)) {
            note(Hindrance::Lap);
            return false;
        }
        const bool isTaken = std::ranges::any_of(site_.taken, [&](const mesher::Opening& other) {
            const double apart = distanceBetween(site_.finder.lap(), (from + to) / 2.0, (other.from + other.to) / 2.0);
            return other.side == signOf(edge_.side()) &&
                   2.0 * std::abs(apart) < std::abs(to - from) + other.to - other.from;
        });
        if (isTaken) {
            note(Hindrance::OtherJoin);
        }
        return !isTaken;
    }

    void note(Hindrance hindrance) { hindrance_ = std::min(hindrance_, hindrance); }

    [[nodiscard]] std::string refusal() const {
        const std::string_view verb = end_.direction > 0 ? "leave" : "rejoin";
        const std::string_view corner = end_.direction > 0 ? "first" : "last";
        if (hindrance_ == Hindrance::OtherJoin) {
            return fmt::format("another join is in the way where it would {} the lap; move its {} corner along the lap",
                               verb, corner);
        }
        if (hindrance_ == Hindrance::Lap) {
            return fmt::format("it cannot {} the lap so near a gap, a hairpin, a steep bank or the road's end; move "
                               "its {} corner to plainer road",
                               verb, corner);
        }
        return fmt::format("it has no room to {} the lap; move its {} corner to a straighter stretch, or the corner "
                           "beside that further away and more in line with the lap",
                           verb, corner);
    }

    const SlipRoadSite& site_;
    const Path& path_;
    End end_;
    double outward_; ///< 1 if the branch goes to the right of a driver who comes from this end; else -1.
    LapEdge edge_;
    Hindrance hindrance_ = Hindrance::Shape;
};

} // namespace

SlipRoad fitSlipRoad(const SlipRoadSite& site) {
    return SlipRoadFitter(site).fit();
}

} // namespace camber::branches
