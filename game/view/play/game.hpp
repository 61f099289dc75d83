#pragma once

#include "game/view/hud/forces.hpp"
#include "game/view/hud/hud.hpp"
#include "game/view/play/garage.hpp"
#include "game/view/play/replay.hpp"
#include "game/view/scene/hull_overlay.hpp"
#include "game/view/scene/marks.hpp"
#include "game/view/scene/overlays.hpp"
#include "game/view/scene/particles.hpp"
#include "game/view/scene/start_lights.hpp"
#include "game/view/sound/listener.hpp"

namespace camber {

/// One race as the players see and hear it. Controls and time go in; a Scene, a HudLayer and a Soundscape come out.
/// It needs no window, no OpenGL and no clock, so any thread may make it.
class Game {
public:
    /// Throws Error if the car or the track cannot be used. `known` is as for Session.
    Game(const std::shared_ptr<const Track>& track, const DriveOptions& options,
         const std::shared_ptr<const Landscape>& known = {});
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// `aspect` is the window's width over its height.
    void advance(double seconds, const PlayerControls& controls, float aspect);
    /// What one viewport shows. It holds until the next call.
    [[nodiscard]] const Scene& compose(Overlays& overlays, HudLayer& layer, std::size_t viewport = 0);
    [[nodiscard]] Soundscape takeSound();
    /// Those that the HUD has shown, for a program to print as well.
    [[nodiscard]] std::vector<Warning> takeWarnings();

    /// Shows a few words for a moment.
    void notify(const QString& words);
    /// Whether the result has been up long enough that a key means "again", and is not the last corner's handbrake.
    [[nodiscard]] bool awaitsRematch() const;

    /// The race stands still during a replay.
    void toggleReplay();
    /// Null unless one is being shown.
    [[nodiscard]] Replay* replay() { return replay_ ? &*replay_ : nullptr; }
    [[nodiscard]] const Replay* replay() const { return replay_ ? &*replay_ : nullptr; }
    /// The first so many share the window. A replay and a table of results have all of it.
    [[nodiscard]] std::size_t viewportsShown() const;

    [[nodiscard]] const std::shared_ptr<const Track>& track() const { return scene_.track; }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] std::span<Viewport> viewports() { return viewports_; }
    [[nodiscard]] Hud& hud() { return hud_; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Hud& hud() const { return hud_; }

    // The first viewport's.
    [[nodiscard]] Cameras& cameras() { return viewports_.front().cameras; }
    [[nodiscard]] const Cameras& cameras() const { return viewports_.front().cameras; }
    [[nodiscard]] const Banner& banner() const { return viewports_.front().announcer.banner(); }

private:
    void afterStep();
    void warn(const std::vector<Warning>& warnings);
    void placeCar(std::size_t car, const CarState& state, bool braking);
    void placeCars();
    void placeGhost();
    void composeReplay(HudLayer& layer);
    void composeOverlays(Overlays& overlays, HudLayer& layer, const Viewport& shown);

    Garage garage_;
    Session session_;
    std::vector<Viewport> viewports_;
    Hud hud_;
    Listener listener_;
    TyreMarks marks_;
    Particles particles_;
    HullOverlay hulls_;
    ForceOverlay forces_;
    Scene scene_;
    StartLights startLights_;
    ReplayTape tape_;
    std::optional<Replay> replay_;
    std::optional<Route> racingLine_; ///< With the speeds for the players' car, once it has been shown.
    PlayerControls controls_ = {};
    std::vector<Warning> warnings_;
};

} // namespace camber
