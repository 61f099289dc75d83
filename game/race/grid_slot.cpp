#include "game/race/grid_slot.hpp"

#include "course/abreast.hpp"
#include "course/centre_line.hpp"
#include "game/race/robot_car.hpp"

namespace camber {

GridSlot slotAt(const Track& track, const RoadPlace& place) {
    const RoadFrame road = frameAt(track.roadAt(place.road), place.distance);
    return {place.distance, {.footprint = {road.pointAt(place.offset), facing(road.forward, road.up)}}, place.road};
}

GridSlot movedSlot(const World& world, GridSlot slot, const FreeStart& start) {
    if (start.place) {
        const RoadPlace nearest = placeNearest(world.track(), *start.place);
        slot.road = nearest.road;
        slot.distance = nearest.distance;
    }
    if (start.place || start.heading) {
        const RoadFrame road = frameAt(world.track().roadAt(slot.road), slot.distance);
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
