#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/play/session.hpp"

namespace camber {

[[nodiscard]] QString playerName(const Session& session, std::size_t car);

/// The duel's score and the gauge of the lead, at the top.
void drawDuelScore(HudLayer& layer, const Session& session, std::size_t viewer);
/// A car's lap, last and best times, at the top left.
void drawLapTimes(HudLayer& layer, const Session& session, std::size_t car);
/// Likewise, and the sector that it did last against its best there.
void drawLapAndSectorTimes(HudLayer& layer, const Session& session, std::size_t car);

} // namespace camber
