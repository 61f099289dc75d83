#pragma once

#include "course/point_car.hpp"
#include "game/physics/car_spec.hpp"

namespace camber {

/// Only `sim` with its aids can be driven much harder than the careful robot drives it.
[[nodiscard]] bool canBePushed(const CarSetup& setup);

/// The car as the robot thinks of it, in its handling model, with something kept in hand: less, the more skill it has.
/// The setup must outlive it.
[[nodiscard]] PointCar pointCarOf(const CarSetup& setup, std::optional<double> skill = {});

} // namespace camber
