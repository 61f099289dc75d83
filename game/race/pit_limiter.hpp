#pragma once

#include "course/road_place.hpp"
#include "game/physics/car_spec.hpp"
#include "game/physics/car_state.hpp"
#include "game/physics/controls.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// m/s, between a pit lane's two lines.
[[nodiscard]] std::optional<double> speedLimitAt(const Track& track, const RoadPlace& place);

/// The controls, with the pedals overruled as far as a pit lane's limit needs. Once all its wheels have left the lap
/// for the lane, a car is also braked for the first line.
[[nodiscard]] Controls heldToLimit(Controls controls, const Track& track, const RoadPlace& place, const CarState& car,
                                   Handling handling);

} // namespace camber
