#pragma once

#include "game/physics/car_spec.hpp"
#include "game/race/race_log.hpp"
#include "trackformat/track.hpp"

#include <functional>
#include <memory>

namespace camber {

/// A race that is run to learn how a track races.
struct RobotRace {
    std::size_t cars = 0;
    std::size_t finishers = 0;
    int laps = 0;
    std::vector<RaceEvent> events = {};
};

/// Races robots of mixed skill, with the best at the back so that they have to pass. Any thread may call it;
/// `cancelled` is asked often. Throws Error if the road has no room for the grid.
[[nodiscard]] RobotRace driveRobotRace(std::shared_ptr<const Track> track, const CarSetup& car,
                                       const std::function<bool()>& cancelled = {});

} // namespace camber
