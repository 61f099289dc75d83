#pragma once

#include "course/route.hpp"
#include "game/physics/car_spec.hpp"
#include "game/view/scene/scene.hpp"

namespace camber {

/// The line, with the speeds at which a good driver takes it in this car.
[[nodiscard]] Route plannedFor(Route line, const CarSetup& car);

/// The racing line as a stripe on the road ahead of a car: red where the plan brakes, green where it gains speed,
/// and yellow between. `line` goes along the whole lap.
[[nodiscard]] FlatVertices lineGuideAhead(const Route& line, double lapDistance);

} // namespace camber
