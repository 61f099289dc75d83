#include "game/view/play/warm_up.hpp"

#include "game/view/play/game.hpp"

namespace camber {

bool warmUp(Renderer& renderer, const std::shared_ptr<const Track>& track, const Quality& quality, GLuint framebuffer) {
    try {
        Game game(track, {.countdown = false});
        Overlays overlays;
        Canvas canvas;
        canvas.begin({64.0F, 64.0F}, 1.0F);
        renderer.draw(game.compose(overlays, canvas), canvas, quality, {framebuffer, {64, 64}});
        return true;
    } catch (const Error&) {
        return false; // The user hears why on asking to drive.
    }
}

} // namespace camber
