#pragma once

#include "course/point_car.hpp"
#include "game/physics/car_spec.hpp"

namespace camber {

/// The car as the robot thinks of it, in its handling model, with something kept in hand: less, the more skill it has.
/// The setup must outlive it.
[[nodiscard]] PointCar pointCarOf(const CarSetup& setup, std::optional<double> skill = {});

} // namespace camber
