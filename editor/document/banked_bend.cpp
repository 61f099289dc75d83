#include "editor/document/banked_bend.hpp"

#include "course/centre_line.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/geometry.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr double kBendDegrees = 22.0;
constexpr double kOffRoadMetres = 0.05;   ///< A corner that is further from the centre line has been rounded off.
constexpr double kBendReachMetres = 80.0; ///< From the corner to where the road is level again.
constexpr double kMaxTwistDegreesPerMetre = 0.55; ///< At most, on average over a ramp.
constexpr double kMinTurnRadians = 0.1;
constexpr double kMaxStraightTurnRadians = 0.002;
constexpr double kMaxShareOfRoad = 0.2; ///< For the reach.

// In reaches from the bend's middle. The bank is full near it, and ramps down to the end.
constexpr double kFullBankReaches = 0.35;
constexpr double kRampReaches = 1.0 - kFullBankReaches;
constexpr double kNearEnoughReaches = 0.2; ///< A corner this near to where one is wanted will do.

/// A corner of the new layout, and where along the old road it lies.
struct BendStation {
    Corner corner;
    double distance = 0.0;
};

/// A bend's reach along a road, which on a lap may pass the start line.
struct BendReach {
    const BuiltRoad& road;
    double middle;
    double reach;

    [[nodiscard]] double offsetOf(double distance) const { return distanceBetween(road.track(), middle, distance); }
    [[nodiscard]] double distanceAt(double offset) const { return wrapDistance(road.track(), middle + offset); }
};

double turnThrough(const BendReach& bend) {
    const auto place = [&](double fraction) {
        return bend.road.pointAt(bend.distanceAt(fraction * bend.reach)).position;
    };
    return turnBetween(place(0.0) - place(-0.5), place(0.5) - place(0.0));
}

std::vector<BendStation> stationsFor(const Layout& layout, const BendReach& bend) {
    std::vector<BendStation> stations;
    for (std::size_t index = 0; index < layout.corners.size(); ++index) {
        stations.push_back({layout.corners[index], bend.road.distanceOf(index)});
    }
    for (const double fraction : {-1.0, -kFullBankReaches, kFullBankReaches, 1.0}) {
        const double distance = bend.distanceAt(fraction * bend.reach);
        const bool covered = std::any_of(stations.begin(), stations.end(), [&](const BendStation& station) {
            return std::abs(bend.offsetOf(station.distance) - bend.offsetOf(distance)) <
                   kNearEnoughReaches * bend.reach;
        });
        if (!covered) {
            stations.push_back({cornerOnRoad(layout, bend.road.pointAt(distance)), distance});
        }
    }
    std::stable_sort(stations.begin(), stations.end(),
                     [](const BendStation& a, const BendStation& b) { return a.distance < b.distance; });
    // A straight span may end in a rounded corner, and its parts that lie in that must curve.
    for (std::size_t index = 0; index < stations.size(); ++index) {
        const double from = stations[index].distance;
        const double to = index + 1 < stations.size() ? stations[index + 1].distance : bend.road.track().length();
        const auto isInBend = [&bend](double distance) {
            return std::abs(bend.offsetOf(distance)) < (1.0 + kNearEnoughReaches) * bend.reach;
        };
        const glm::dvec3 middle = bend.road.pointAt((from + to) / 2.0).position;
        if (isInBend(from) && isInBend(to) &&
            std::abs(turnBetween(middle - bend.road.pointAt(from).position, bend.road.pointAt(to).position - middle)) >
                kMaxStraightTurnRadians) {
            stations[index].corner.straight = false;
        }
    }
    return stations;
}

} // namespace

void insertBankedBend(EditState& state) {
    Layout& layout = state.layout;
    const BuiltRoad road = BuiltRoad::quick(layout);
    if (state.selection.corners().empty() || !road.exists()) {
        throw Error("a banked bend goes at a corner of the road; draw some road, and select a corner");
    }
    const BendReach bend = {road, road.distanceOf(state.selection.corners().front()),
                            std::min(kBendReachMetres, kMaxShareOfRoad * road.track().length())};
    const double turn = turnThrough(bend);
    if (std::abs(turn) < kMinTurnRadians) {
        throw Error("the road runs straight here; select a corner where it turns");
    }
    const double steepest =
        std::copysign(std::min(kBendDegrees, kMaxTwistDegreesPerMetre * kRampReaches * bend.reach), turn);

    std::vector<BendStation> stations = stationsFor(layout, bend);
    layout.corners.clear();
    Indices bendCorners;
    for (BendStation& station : stations) {
        Corner& corner = station.corner;
        const double offset = bend.offsetOf(station.distance) / bend.reach;
        if (std::abs(offset) < 1.0 + kNearEnoughReaches) {
            if (const glm::dvec3 onRoad = road.pointAt(station.distance).position;
                layout.radiusAt(corner) > 0.0 || glm::distance(onRoad, corner.position) > kOffRoadMetres) {
                corner.position = rounded(onRoad);
                corner.radius = noRoundingIn(layout);
            }
            const double weight = std::clamp((1.0 - std::abs(offset)) / kRampReaches, 0.0, 1.0);
            corner.bank = roundedTo(std::lerp(corner.bank, wholeTurns(corner.bank) + steepest, weight), 0.1);
            const Walls outside = turn > 0.0 ? Walls::Left : Walls::Right;
            const Walls present = layout.spanFrom(corner).walls;
            if (offset < 1.0 - kNearEnoughReaches && present != outside) {
                corner.walls = present == Walls::None ? outside : Walls::Both;
            }
            bendCorners.push_back(layout.corners.size());
        }
        layout.corners.push_back(std::move(corner));
    }
    state.selection = Selection::ofCorners(std::move(bendCorners));
}

} // namespace camber::editor
