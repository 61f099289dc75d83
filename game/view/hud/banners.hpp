#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/input/control_labels.hpp"
#include "game/view/play/banner.hpp"
#include "game/view/play/session.hpp"

namespace camber {

/// Across the top of the road. A countdown has lights too, since the gantry's are small from the back of the grid.
void drawBanner(HudLayer& layer, const Banner& banner, const Session& session, const ControlLabels& controls);

} // namespace camber
