#include "game/view/play/game_loop.hpp"

#include <algorithm>
#include <utility>

namespace camber {
namespace {

/// After a longer stall the race goes on from where it was, and does not leap ahead.
constexpr double kLongestFrameSeconds = 0.25;

constexpr double kReplaySkipSeconds = 5.0;

/// In the order of CameraMode, and of Overlay.
constexpr std::array<const char*, kCameraModeCount> kCameraNotices = {
    "Chase camera", "Bonnet camera", "Orbit round the cars: drag to turn", "Orbit round the track: drag to turn"};
constexpr std::array<const char*, 5> kOverlayNames = {"Road normals", "Road segments", "Forces", "Collision shapes",
                                                      "Racing line"};

} // namespace

GameLoop::GameLoop(Overlays& overlays) : overlays_(overlays) {
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &GameLoop::tick);
}

void GameLoop::start(std::shared_ptr<Game> game, double refreshRate) {
    replaceGame(std::move(game));
    // A little faster than the screen, which then sets the pace.
    ticker_.start(static_cast<int>(900.0 / std::max(refreshRate, 30.0)));
}

void GameLoop::replaceGame(std::shared_ptr<Game> game) {
    game_ = std::move(game);
    setPaused(paused_);
}

void GameLoop::restart() {
    try {
        std::vector<CameraMode> modes;
        for (const Viewport& viewport : game_->viewports()) {
            modes.push_back(viewport.cameras.mode());
        }
        DriveOptions options = game_->session().options();
        options.lines = game_->session().race().lines();
        replaceGame(std::make_shared<Game>(game_->track(), options, game_->session().landscape()));
        for (std::size_t index = 0; index < modes.size(); ++index) {
            game_->viewports()[index].cameras.setMode(modes[index]);
        }
    } catch (const Error& error) {
        // The car's files have changed since the race began.
        game_->notify(error.what());
    }
}

void GameLoop::stop() {
    lastRecord_ = record();
    game_.reset();
    paused_ = false;
    ticker_.stop();
    speaker_.reset();
    devices_.setPlaying(false);
}

void GameLoop::setPaused(bool paused) {
    paused_ = paused;
    frameClock_.invalidate();
    keyboard().releaseAll();
    labelControls();
}

void GameLoop::labelControls() {
    if (game_) {
        game_->hud().setControls(ControlLabels(devices_.bindings()));
    }
}

void GameLoop::setSoundOn(bool on) {
    soundOn_ = on;
    if (!on) {
        speaker_.reset();
    }
}

std::optional<double> GameLoop::advance(float aspect) {
    if (!isRunning()) {
        return std::nullopt;
    }
    std::optional<double> seconds;
    if (frameClock_.isValid()) {
        seconds = static_cast<double>(frameClock_.nsecsElapsed()) * 1e-9;
    }
    frameClock_.start();
    const PlayerControls controls = devices_.take(game_->session().humanCount() > 1);
    game_->advance(std::min(seconds.value_or(0.0), kLongestFrameSeconds), controls, aspect);
    return seconds;
}

void GameLoop::tick() {
    // Opening the devices can take a while, so it waits for the first frame.
    if (paused_ || frameClock_.isValid()) {
        serveDevices();
    }
    if (isRunning() && visible_) {
        emit frameDue();
    }
}

void GameLoop::serveDevices() {
    for (const Press& press : devices_.poll()) {
        if (paused_) {
            emit gamepadPressed(press.key);
        } else if (game_) {
            command(press);
        }
    }
    devices_.setPlaying(isRunning() && visible_);
    if (!game_) {
        return;
    }
    for (const Warning& warning : game_->takeWarnings()) {
        emit warned(warning);
    }
    if (soundOn_ && !speaker_) {
        speaker_.emplace();
    }
    const Soundscape sound = paused_ || !visible_ ? Soundscape() : game_->takeSound();
    if (speaker_) {
        speaker_->play(sound);
    }
    devices_.rumble(sound, game_->session().humanCount());
}

bool GameLoop::pressKey(int key, bool isRepeat) {
    const Press press = devices_.pressOf(key);
    if (!isRunning()) {
        return false;
    }
    if (!isRepeat && command(press)) {
        return true;
    }
    if (press.action) {
        keyboard().press(key);
    }
    return press.action.has_value();
}

bool GameLoop::command(const Press& press) {
    Game& game = *game_;
    const int key = press.key;
    if (Replay* replay = game.replay()) {
        return commandReplay(*replay, press);
    }
    if (key == Qt::Key_Return && game.awaitsRematch()) {
        restart();
    } else if (key == Qt::Key_F1 || (key == Qt::Key_Escape && game.hud().showsHelp())) {
        labelControls(); // The layout may have been switched.
        game.hud().toggleHelp();
    } else if (key == Qt::Key_Escape) {
        emit escapePressed();
    } else if (key >= Qt::Key_F3 && key <= Qt::Key_F6) {
        toggleOverlay(static_cast<Overlay>(key - Qt::Key_F3));
    } else {
        return press.action && act(*press.action, press.player);
    }
    return true;
}

bool GameLoop::commandReplay(Replay& replay, const Press& press) {
    const int key = press.key;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        replay.changeCar(key == Qt::Key_Up ? 1 : -1);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        replay.skip(key == Qt::Key_Left ? -kReplaySkipSeconds : kReplaySkipSeconds);
    } else if (key == Qt::Key_Space || key == Qt::Key_Return) {
        replay.togglePause();
    } else if (key == Qt::Key_Escape || press.action == Action::Replay) {
        game_->toggleReplay();
    } else {
        return press.action == Action::Restart && act(Action::Restart, press.player);
    }
    return true;
}

void GameLoop::toggleOverlay(Overlay overlay) {
    overlays_.set(overlay, !overlays_.shows(overlay));
    game_->notify(QString(kOverlayNames[static_cast<std::size_t>(overlay)]) +
                  (overlays_.shows(overlay) ? " on" : " off"));
}

void GameLoop::changeCamera(std::optional<std::size_t> player) {
    std::span<Viewport> viewports = game_->viewports();
    if (player && *player < viewports.size()) {
        viewports = viewports.subspan(*player, 1);
    }
    for (Viewport& viewport : viewports) {
        viewport.cameras.next();
    }
    game_->notify(kCameraNotices[static_cast<std::size_t>(viewports.front().cameras.mode())]);
}

bool GameLoop::act(Action action, std::optional<std::size_t> player) {
    Game& game = *game_;
    switch (action) {
    case Action::ShiftUp:
    case Action::ShiftDown:
        devices_.shift(player.value_or(0), action == Action::ShiftUp ? 1 : -1);
        return true;
    case Action::Respawn:
        game.session().respawn(player);
        return true;
    case Action::Camera:
        changeCamera(player);
        return true;
    case Action::RacingLine:
        toggleOverlay(Overlay::RacingLine);
        return true;
    case Action::Replay:
        game.toggleReplay();
        return true;
    case Action::Restart:
        restart();
        return true;
    default:
        return false;
    }
}

} // namespace camber
