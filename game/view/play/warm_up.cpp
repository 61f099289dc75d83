#include "game/view/play/warm_up.hpp"

#include "game/view/play/game.hpp"

namespace camber {

bool warmUp(Renderer& renderer, const std::shared_ptr<const Track>& track,
            const std::shared_ptr<const Landscape>& known, const Quality& quality, GLuint framebuffer) {
    try {
        Game game(track, {.countdown = false}, known);
        Overlays overlays;
        HudLayer layer;
        // Mesa compiles other code for textures whose sides are powers of two, which a window's seldom are.
        constexpr QSize kPixels(160, 90);
        layer.begin({kPixels.width(), kPixels.height()}, 1.1F);
        renderer.draw(game.compose(overlays, layer), layer, quality, {framebuffer, kPixels});
        return true;
    } catch (const Error&) {
        return false; // The user hears why on asking to drive.
    }
}

} // namespace camber
