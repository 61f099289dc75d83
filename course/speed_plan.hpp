#pragma once

#include "course/route.hpp"

namespace camber {

/// The route with its racing line and its speeds. An open one starts from rest.
[[nodiscard]] Route planRoute(Route route, const PointCar& car);

} // namespace camber
