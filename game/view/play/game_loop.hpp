#pragma once

#include "game/view/input/devices.hpp"
#include "game/view/play/game.hpp"
#include "game/view/sound/speaker.hpp"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace camber {

/// Runs a Game in real time: its clock, its keys and gamepads, its sound and its pause. It draws nothing, but says
/// when a frame is due; whoever draws that frame calls advance() first.
class GameLoop : public QObject {
    Q_OBJECT

public:
    /// Keys switch the overlays, which must outlive the loop.
    explicit GameLoop(Overlays& overlays);

    /// `refreshRate` is the screen's, in Hz.
    void start(std::shared_ptr<Game> game, double refreshRate);
    /// The same race again, from the grid.
    void restart();
    void stop();

    /// Null when stopped.
    [[nodiscard]] Game* game() const { return game_.get(); }
    [[nodiscard]] bool isRunning() const { return game_ && !paused_; }
    /// Of the drive in progress, or else of the last one.
    [[nodiscard]] const DriveRecord& record() const { return game_ ? game_->session().record() : lastRecord_; }

    void setPaused(bool paused);
    [[nodiscard]] bool isPaused() const { return paused_; }
    void setSoundOn(bool on);
    /// A race that nobody can see is silent, and asks for no frames.
    void setVisible(bool visible) { visible_ = visible; }

    /// Moves a running race on to now. Returns the seconds since the frame before, unless this is the first.
    std::optional<double> advance(float aspect);

    /// Keys are as from keyByPosition(). Returns whether the race has a use for this one.
    bool pressKey(int key, bool isRepeat);
    [[nodiscard]] Keyboard& keyboard() { return devices_.keyboard(); }
    [[nodiscard]] InputDevices& devices() { return devices_; }

signals:
    void frameDue();
    // TrackView passes these three on, and describes them.
    void escapePressed();
    void gamepadPressed(int key);
    void warned(const camber::Warning& warning);

private:
    void replaceGame(std::shared_ptr<Game> game);
    void tick();
    /// Reads the gamepads, hands on warnings and feeds the speaker and the rumble.
    void serveDevices();
    /// Tells the HUD what is bound.
    void labelControls();
    /// These do what a key or a button does, other than a driving one. They return whether it does anything.
    bool command(const Press& press);
    bool act(Action action, std::optional<std::size_t> player);
    bool commandReplay(Replay& replay, const Press& press);
    void toggleOverlay(Overlay overlay);
    /// That player's, on a split screen; with none, every one.
    void changeCamera(std::optional<std::size_t> player);

    Overlays& overlays_;
    std::shared_ptr<Game> game_;
    DriveRecord lastRecord_;
    bool paused_ = false;
    bool visible_ = false;
    QTimer ticker_;
    QElapsedTimer frameClock_; ///< Invalid until the race's first frame has been drawn.
    InputDevices devices_;
    bool soundOn_ = true;
    std::optional<Speaker> speaker_;
};

} // namespace camber
