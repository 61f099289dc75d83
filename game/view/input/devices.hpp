#pragma once

#include "game/view/input/gamepads.hpp"
#include "game/view/input/keyboard.hpp"

namespace camber {

/// Who drives with what. A lone human may use every key and gamepad; two have a set of keys and a gamepad each.
class InputDevices {
public:
    [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
    /// The first call looks for gamepads, which can take a while.
    [[nodiscard]] std::vector<PadPress> pollGamepads();
    [[nodiscard]] PlayerControls take(bool twoHumans);

private:
    Keyboard keyboard_;
    std::optional<Gamepads> gamepads_;
};

} // namespace camber
