#include "game/race/grid_slot.hpp"

#include "game/race/follower.hpp"
#include "game/race/robot_car.hpp"

namespace camber {

GridSlot gridSlot(const Track& track, double line, std::size_t slot, std::size_t cars) {
    const RoadPlace place = gridPlace(track, line, slot, cars);
    const RoadFrame road = frameAt(track, place.distance);
    return {place.distance, {.footprint = {road.pointAt(place.offset), facing(road.forward, road.up)}}};
}

GridSlot movedSlot(const World& world, GridSlot slot, const FreeStart& start) {
    if (start.place) {
        slot.distance = distanceNearest(world.track(), *start.place);
    }
    if (start.place || start.heading) {
        const RoadFrame road = frameAt(world.track(), slot.distance);
        const double along = Pose{.orientation = facing(road.forward, road.up)}.heading();
        slot.placement =
            world.placementAt(start.place.value_or(slot.placement.footprint.position), start.heading.value_or(along));
    }
    slot.placement.velocity = start.velocity;
    return slot;
}

std::optional<double> findSafeLine(const Track& track, const CarSetup& car, std::size_t cars, double distance) {
    return findSafeLine(track, pointCarOf(car), cars, distance);
}

} // namespace camber
