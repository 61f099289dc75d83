#pragma once

#include "game/view/input/controllers.hpp"
#include "game/view/input/keyboard.hpp"
#include "game/view/input/screen_waker.hpp"
#include "game/view/play/session.hpp"
#include "game/view/sound/soundscape.hpp"

#include <functional>

namespace camber {

/// A key or a button that has just gone down.
struct Press {
    std::optional<std::size_t> player = {}; ///< None for a key that only one player has, and that so serves both.
    std::optional<Action> action = {};      ///< What it is bound to.
    int key = 0;                            ///< The Qt::Key that it is, or does the work of in a menu.
};

/// Who drives with what. A lone human may use every key and controller; each of two has their own.
class InputDevices {
public:
    using PollListener = std::function<void(const std::vector<Press>&)>;

    [[nodiscard]] const Bindings& bindings() const { return bindings_; }
    void setBindings(const Bindings& bindings) { bindings_ = bindings; }

    [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
    /// `key` is as from keyByPosition().
    [[nodiscard]] Press pressOf(int key) const;

    /// The first call looks for them, which can take a while.
    [[nodiscard]] const Controllers& controllers();
    /// Reads the controllers, and returns what was pressed on them since the last call.
    [[nodiscard]] std::vector<Press> poll();
    /// While there is one, each poll goes to it, and poll() returns nothing.
    void setListener(PollListener listener) { listener_ = std::move(listener); }
    /// From 0 to 1: how far the slot's button or axis is pressed. None if its device is not plugged in.
    [[nodiscard]] std::optional<double> level(const ControlSlot& slot) const;

    /// Up by so many gears, or down.
    void shift(std::size_t player, int gears) { shifts_[player] += gears; }
    [[nodiscard]] PlayerControls take(bool twoHumans);

    /// Lets the humans feel the kerbs and the impacts that they hear. Their cars are the sound's first.
    void rumble(const Soundscape& sound, std::size_t humans) const;
    /// The screen does not blank while a race is played with a controller plugged in.
    void setPlaying(bool playing);

private:
    [[nodiscard]] const ControllerState* controllerOf(const ControlSlot& slot) const;
    [[nodiscard]] std::optional<Action> actionOf(std::size_t player, DeviceKind device, const Binding& binding) const;
    void addJoystickPresses(const ControllerState& joystick, std::vector<Press>& presses) const;
    /// From all the devices of the players from `first` to `last`.
    [[nodiscard]] Controls controlsOf(std::size_t first, std::size_t last, const std::set<int>& keys) const;

    Bindings bindings_ = Bindings::defaults();
    Keyboard keyboard_;
    std::optional<Controllers> controllers_;
    std::array<bool, kControlSlotCount> axisIsDown_ = {};
    std::array<int, kSeatCount> shifts_ = {};
    PollListener listener_;
    ScreenWaker waker_;
};

} // namespace camber
