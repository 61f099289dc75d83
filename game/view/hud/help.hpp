#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/play/session.hpp"

namespace camber {

/// Every key, and the aim of the race, on a sheet in the middle. `letterKeys` is as from letterKeyLabels().
void drawHelp(HudLayer& layer, const Session& session, const QString& letterKeys);

/// Just enough to start: the keys of these cars by their dials, and a line that points to the help and the menu.
void drawFirstHints(HudLayer& layer, const Session& session, const std::vector<std::size_t>& cars,
                    const QString& letterKeys, float opacity);

} // namespace camber
