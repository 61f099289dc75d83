#pragma once

#include "course/point_car.hpp"

namespace camber {

/// A car of no make that is driven to its limit. `grip` is a share of the load, `powerToMass` is in W/kg at the wheels,
/// and `edgeMargin` is as in PointCarSpec.
[[nodiscard]] PointCar racingPointCar(double grip, double powerToMass, double edgeMargin);

} // namespace camber
