#pragma once

#include "game/view/input/devices.hpp"
#include "game/view/play/game.hpp"
#include "game/view/preview.hpp"
#include "game/view/render/direct_surface.hpp"
#include "game/view/sound/speaker.hpp"
#include "game/view/track_view.hpp"

#include <QElapsedTimer>
#include <QTimer>

namespace camber {

/// Kept out of track_view.hpp, so that its users need not compile the renderer's and the physics' headers.
struct TrackView::Parts {
    /// Moves the race on, if one is running, and draws a frame.
    void paint(const RenderTarget& target);

    Preview preview;
    bool hasShownTrack = false;
    bool framesTrack = false; ///< The preview keeps the whole track in view until its camera is moved.
    Overlays overlays;
    Canvas canvas;

    std::unique_ptr<Game> game;
    DriveRecord lastRecord;
    bool paused = false;
    QTimer ticker;
    QElapsedTimer frameClock; ///< Invalid until the race's first frame has been drawn.

    InputDevices devices;
    QPointF pointer;
    QPointF pressedAt;
    bool dragged = false;

    bool soundOn = true;
    std::optional<Speaker> speaker;

    std::optional<Renderer> renderer;
    std::optional<QualityGovernor> governor;
    bool warmedUp = false;
    bool resizing = false;
    bool racesDirectly = false;
    std::optional<DirectSurface> direct; ///< Only while a race is running.
};

} // namespace camber
