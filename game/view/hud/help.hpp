#pragma once

#include "game/view/hud/canvas.hpp"
#include "game/view/play/session.hpp"

namespace camber {

/// Every key, and the aim of the race, on a sheet in the middle.
void drawHelp(Canvas& canvas, const Session& session);

/// Just enough to start: each player's keys by the dials, and a line that points to the help and the menu.
void drawFirstHints(Canvas& canvas, const Session& session, float opacity);

} // namespace camber
