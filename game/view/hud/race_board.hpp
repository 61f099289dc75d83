#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/play/session.hpp"

namespace camber {

/// The cars from first to last.
[[nodiscard]] std::vector<std::size_t> runningOrder(const Race& race);

/// A car's times and position, and the cars round it with their gaps.
void drawRaceBoard(HudLayer& layer, const Session& session, std::size_t car);

} // namespace camber
