#include "game/view/hud/replay_bar.hpp"

#include "game/view/hud/scoreboard.hpp"
#include "game/view/hud/style.hpp"

namespace camber {

void drawReplayBar(HudLayer& layer, const Session& session, const Replay& replay) {
    layer.panel({310.0F, 44.0F}, {24.0F, 44.0F}, kMiddleLeft);
    layer.text(replay.isPaused() ? "PAUSED" : "REPLAY", 24.0F, {40.0F, 44.0F}, {kMiddleLeft, kGold});
    layer.dot({176.0F, 44.0F}, 7.0F, carColour(replay.car()));
    layer.text(playerName(session, replay.car()), 20.0F, {190.0F, 44.0F}, {kMiddleLeft});

    const glm::vec2 middle(layer.size().x / 2.0F, layer.size().y - 46.0F);
    const glm::vec2 start = middle + glm::vec2(-270.0F, -13.0F);
    const glm::vec2 whole(540.0F, 0.0F);
    layer.panel({600.0F, 56.0F}, middle, kMiddle);
    layer.line(start, start + whole, 4.0F, faded(kMuted, 0.5F));
    layer.line(start, start + whole * static_cast<float>(replay.seconds() / replay.length()), 4.0F, kGold);
    layer.text("↑ ↓: car      ← →: skip      Space: pause      Esc: leave", 15.0F, middle + glm::vec2(0.0F, 10.0F));
}

} // namespace camber
