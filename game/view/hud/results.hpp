#pragma once

#include "game/view/hud/hud_layer.hpp"
#include "game/view/input/control_labels.hpp"
#include "game/view/play/session.hpp"

namespace camber {

/// Such as "2ND".
[[nodiscard]] QString ordinalOf(std::size_t position);
/// The first car's time, another finisher's seconds behind that, or the lap that a car is still on.
[[nodiscard]] QString resultOf(const Session& session, std::size_t car);
/// The keys to go on with, once a race is over.
[[nodiscard]] QString afterRaceHint(const ControlLabels& controls);

/// Whether the time has come for the table, in a kind of race that has one.
[[nodiscard]] bool showsResults(const Session& session);
/// The table, in the middle. It fills up as the last robots come in.
void drawResults(HudLayer& layer, const Session& session, const ControlLabels& controls);

} // namespace camber
