#pragma once

#include "game/view/play/game_loop.hpp"
#include "game/view/preview.hpp"
#include "game/view/render/direct_surface.hpp"
#include "game/view/track_view.hpp"

#include <QThreadPool>

namespace camber {

/// Kept out of track_view.hpp, so that its users need not compile the renderer's and the physics' headers.
struct TrackView::Parts {
    /// Draws the preview, or moves the race on and draws that.
    void paint(const RenderTarget& target);
    void paintViewport(Game& game, const RenderTarget& target);

    Preview preview;
    QThreadPool landscaper; ///< Its one thread makes the preview's landscapes, in order.
    int showings = 0;       ///< Counts the tracks shown at once, each of which outdates the landscapes in the making.
    bool hasShownTrack = false;
    bool framesTrack = false; ///< The preview keeps the whole track in view until its camera is moved.
    Overlays overlays;
    HudLayer layer;
    GameLoop loop{overlays};

    QPointF pointer;
    QPointF pressedAt;
    bool dragged = false;

    std::optional<Renderer> renderer;
    std::optional<QualityGovernor> governor;
    bool warmedUpInSky = false;
    bool warmedUpOnLand = false; ///< Land has shaders and textures of its own.
    bool resizing = false;
    bool racesDirectly = false;
    std::optional<DirectSurface> direct; ///< Only while a race is running.
};

} // namespace camber
