#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/input/control_labels.hpp"
#include "game/view/play/session.hpp"

namespace camber {

/// Every key, and the aim of the race, on a sheet in the middle.
void drawHelp(HudLayer& layer, const Session& session, const ControlLabels& controls);

/// Just enough to start: the keys of these cars by their dials, and a line that points to the help and the menu.
void drawFirstHints(HudLayer& layer, const Session& session, const std::vector<std::size_t>& cars,
                    const ControlLabels& controls, float opacity);

} // namespace camber
