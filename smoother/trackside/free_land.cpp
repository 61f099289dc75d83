#include "smoother/trackside/free_land.hpp"

#include "course/barrier_shape.hpp"
#include "course/signs.hpp"
#include "trackformat/objects/catalogue.hpp"
#include "trackformat/sea.hpp"

#include <algorithm>

namespace camber::trackside {
namespace {

/// A road's edge bulges a little beyond the straight sides of its pieces.
constexpr double kRoadBerthMetres = 0.3;
/// Garages stand wall to wall.
constexpr double kNeighbourSlackMetres = 0.02;
constexpr double kNudgeMetres = 0.5;

Footprint atEveryHeight(const Footprint& footprint) {
    return {footprint.corners};
}

Box legOf(const ObjectModel& model, std::size_t side) {
    Box leg = model.bounds;
    // It faces the cars, so its +x is on their right.
    (side == kLeftSide ? leg.high.x : leg.low.x) = static_cast<float>(model.span) * (side == kLeftSide ? -0.5F : 0.5F);
    return leg;
}

void addRunoffs(FootprintMap& map, const Track& road) {
    for (const std::vector<RunoffSlice>& slices : road.runoffs) {
        for (std::size_t index = 1; index < slices.size(); ++index) {
            const RunoffSlice& near = slices[index - 1];
            const RunoffSlice& far = slices[index];
            if (near.edge != near.rim || far.edge != far.rim) {
                map.add({{planOf(near.edge), planOf(near.rim), planOf(far.rim), planOf(far.edge)}});
            }
        }
    }
}

void addBarrier(FootprintMap& faces, FootprintMap& bodies, const BarrierLine& line) {
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const Vec3 from = line.points[index - 1];
        const Vec3 to = line.points[index];
        const Vec3 behind = barrierThickness(line.kind) * unitOr({to.z - from.z, 0.0, from.x - to.x}, Vec3(0.0));
        faces.add({{planOf(from), planOf(from), planOf(to), planOf(to)}});
        bodies.add({{planOf(from), planOf(to), planOf(to + behind), planOf(from + behind)}});
    }
}

} // namespace

FreeLand::FreeLand(Track& track, const ObjectPlacer& placer)
    : track_(track), placer_(placer), mayHaveSea_(track.hasGround() && mayHaveSea(track)),
      objects_(footprintsOf(track.scenery)) {
    for (std::size_t road = 0; road < track.roadCount(); ++road) {
        addRunoffs(enclosure_, track.roadAt(road));
    }
    for (const BarrierLine& line : track.barrierLines) {
        addBarrier(enclosure_, barrierBodies_, line);
    }
}

const ObjectModel& FreeLand::builtIn(std::string_view name) {
    const auto [entry, isNew] = builtIns_.try_emplace(findBuiltInObject(name)->name);
    if (isNew) {
        entry->second = objectModelOf(name, nullptr);
    }
    return entry->second;
}

bool FreeLand::isClear(const SceneryObject& object, const Box& box) const {
    return !enclosure_.overlaps(footprintOf(object, box)) &&
           !objects_.overlaps(footprintOf(object, box, -kNeighbourSlackMetres)) &&
           !placer_.roads().placeIn(atEveryHeight(footprintOf(object, box, kRoadBerthMetres)));
}

bool FreeLand::isOnDryLand(const SceneryObject& object, const Box& box, double level, double maxRise) const {
    return std::ranges::all_of(footprintOf(object, box).corners, [&](const glm::dvec2& corner) {
        const std::optional<double> land = placer_.landAt(corner);
        return land && std::abs(*land - level) <= maxRise && !(mayHaveSea_ && isAtSeaLevel(*land + track_.origin.y));
    });
}

void FreeLand::add(SceneryObject object, const ObjectModel& model) {
    object.model = addModelOnce(track_.scenery, model.scenery);
    object.solid = model.solid;
    track_.scenery.objects.push_back(object);
    objects_.add(footprintOf(object, model.bounds));
}

bool FreeLand::addBeside(const Wish& wish) {
    constexpr int kNudges = 6;
    // Any deeper in a slope, and its door or its face would be hidden.
    constexpr double kMaxSunkMetres = 0.8;
    const Track& road = track_.roadAt(wish.road);
    if ((!road.closed && (wish.distance < 0.0 || wish.distance > road.length())) || isByTunnel(road, wish.distance)) {
        return false;
    }
    const ObjectModel& model = builtIn(wish.model);
    const Vec3 outward = outwardAt(road, wish.distance, wish.side);
    const Vec3 back = (wish.side == kLeftSide ? -1.0 : 1.0) * Vec3(-outward.z, 0.0, outward.x);
    const SceneryObject pose = {.yaw = static_cast<float>(yawToFace(glm::mix(-outward, back, wish.turn))),
                                .scale = Vec3(wish.stretch, 1.0, 1.0)};
    const double level = rimAt(road, wish.distance, wish.side).y;
    for (int nudge = 0; nudge <= kNudges; ++nudge) {
        const SceneryObject object =
            placer_.beside(pose, model, road, wish.distance, wish.side, wish.offset + kNudgeMetres * nudge);
        const Vec3 front = pointOnTrack(object, {0.0, 0.0, model.base.high.z});
        if (isClear(object, model.bounds) && !barrierBodies_.overlaps(footprintOf(object, model.bounds)) &&
            isOnDryLand(object, model.base, level, wish.maxRise) &&
            placer_.landAt(planOf(front)).value_or(HUGE_VAL) - front.y <= kMaxSunkMetres) {
            add(object, model);
            return true;
        }
    }
    return false;
}

bool FreeLand::hasRoomForLeg(const SceneryObject& object, const ObjectModel& model, std::size_t side) const {
    const Box leg = legOf(model, side);
    if (track_.hasGround()) {
        return isClear(object, leg); // It may be built into a barrier, as on a pit wall.
    }
    Footprint footprint = footprintOf(object, leg, kRoadBerthMetres);
    footprint.low -= kHeadroomMetres;
    return !placer_.roads().placeIn(footprint) && !objects_.overlaps(footprintOf(object, leg));
}

bool FreeLand::addAcross(const ObjectModel& model, double distance, double farthest) {
    if (isByTunnel(track_, distance)) {
        return false;
    }
    constexpr double kLegNudgeMetres = 0.2;
    std::array<double, 2> offsets = {kLegNudgeMetres, kLegNudgeMetres};
    while (std::max(offsets[kLeftSide], offsets[kRightSide]) <= farthest) {
        const SceneryObject object = placer_.across(model, distance, offsets, 1.0);
        const std::array<double, 2> tried = offsets;
        for (const std::size_t side : kLeftAndRight) {
            offsets[side] += hasRoomForLeg(object, model, side) ? 0.0 : kLegNudgeMetres;
        }
        if (offsets == tried) {
            // Other road may pass through where its beam would be, or just under that.
            constexpr double kCarMetres = 3.0;
            Footprint beam = footprintOf(object, model.bounds, kRoadBerthMetres);
            beam.low = object.position.y + kHeadroomMetres * object.scale.y;
            if (objects_.overlaps(beam)) {
                return false;
            }
            beam.low -= kCarMetres;
            if (placer_.roads().placeIn(beam)) {
                return false;
            }
            add(object, model);
            return true;
        }
    }
    return false;
}

bool FreeLand::addHung(std::string_view model, const Vec3& position, const Vec3& forward) {
    const ObjectModel& hung = builtIn(model);
    const SceneryObject object = {.position = position, .yaw = static_cast<float>(yawToFace(-forward))};
    // Its bracket starts at the road's edge, so it is the outer part that must keep off the roads.
    Box outer = hung.bounds;
    const float middle = (outer.low.x + outer.high.x) / 2.0F;
    (middle < 0.0F ? outer.high.x : outer.low.x) = middle / 2.0F;
    Footprint room = footprintOf(object, outer);
    room.low -= kHeadroomMetres / 2.0;
    if (placer_.roads().placeIn(room) || objects_.overlaps(footprintOf(object, hung.bounds)) ||
        enclosure_.overlaps(room) || barrierBodies_.overlaps(room)) {
        return false;
    }
    add(object, hung);
    return true;
}

} // namespace camber::trackside
