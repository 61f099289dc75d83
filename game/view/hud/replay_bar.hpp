#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/play/replay.hpp"

namespace camber {

/// All of the HUD in a replay: whom it shows, how far it has got, and its keys.
void drawReplayBar(HudLayer& layer, const Session& session, const Replay& replay);

} // namespace camber
