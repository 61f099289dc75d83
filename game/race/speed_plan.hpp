#pragma once

#include "game/race/point_car.hpp"

namespace camber {

/// The route with its racing line and its speeds. An open one starts from rest.
[[nodiscard]] Route planned(Route route, const PointCar& car);

} // namespace camber
