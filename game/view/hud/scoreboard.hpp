#pragma once

#include "game/view/hud/canvas.hpp"
#include "game/view/play/session.hpp"

namespace camber {

[[nodiscard]] QString playerName(const Session& session, std::size_t car);

/// The duel's score and the gauge of the lead, at the top.
void drawScore(Canvas& canvas, const Session& session);
/// The time trial's lap, last and best times, at the top left.
void drawLapTimes(Canvas& canvas, const Session& session);

} // namespace camber
