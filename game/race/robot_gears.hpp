#pragma once

#include "game/physics/car_spec.hpp"
#include "game/physics/car_state.hpp"

namespace camber {

/// The shift that a racing driver makes now: 1 up, -1 down, or 0. Unlike the automatic gearbox, it uses all the revs,
/// and changes down under braking, when a shift costs no time.
[[nodiscard]] int racingShift(const CarSpec& spec, const CarState& state, bool isBraking);

} // namespace camber
