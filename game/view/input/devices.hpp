#pragma once

#include "game/view/input/gamepads.hpp"
#include "game/view/input/keyboard.hpp"
#include "game/view/sound/soundscape.hpp"

namespace camber {

/// Who drives with what. A lone human may use every key and gamepad; two have a set of keys and a gamepad each.
class InputDevices {
public:
    [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
    /// The first call looks for gamepads, which can take a while.
    [[nodiscard]] std::vector<PadPress> pollGamepads();
    [[nodiscard]] PlayerControls take(bool twoHumans);
    /// Lets the humans feel the kerbs and the impacts that they hear. Their cars are the sound's first.
    void rumble(const Soundscape& sound, std::size_t humans) const;

private:
    Keyboard keyboard_;
    std::optional<Gamepads> gamepads_;
};

} // namespace camber
