#pragma once

#include "game/physics/car_spec.hpp"
#include "game/physics/car_state.hpp"
#include "game/view/hud/hud_layer.hpp"

namespace camber {

inline constexpr float kDialRadius = 82.0F;

/// A rev counter, with the speed and the gear in its middle.
void drawDial(HudLayer& layer, glm::vec2 centre, const CarState& car, const EngineSpec& engine, const QColor& colour);

} // namespace camber
