#pragma once

#include "game/physics/car.hpp"

namespace camber {

/// Sets each car's Chassis::dragShare from the wakes of the others.
void shelterInWakes(std::span<Car> cars);

} // namespace camber
