#pragma once

#include "course/grid.hpp"
#include "game/physics/world.hpp"
#include "game/race/race_settings.hpp"

namespace camber {

struct GridSlot {
    double distance = 0.0; ///< m along the centre line.
    Placement placement = {};
    std::size_t road = 0; ///< As in RoadPlace.
};

/// A car set down at a place, facing along its road.
[[nodiscard]] GridSlot slotAt(const Track& track, const RoadPlace& place);

/// The slot, changed as `start` asks.
[[nodiscard]] GridSlot movedSlot(const World& world, GridSlot slot, const FreeStart& start);

/// findSafeLine() for the car as the robot drives it.
[[nodiscard]] std::optional<double> findSafeLine(const Track& track, const CarSetup& car, std::size_t cars,
                                                 double distance);

} // namespace camber
