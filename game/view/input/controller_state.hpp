#pragma once

#include "game/view/input/binding.hpp"

#include <optional>
#include <vector>

namespace camber {

/// Until a device first reports, its driver makes a value up, which for a pedal means half or fully pressed. So an
/// axis has no value until it has changed.
struct AxisReading {
    int first = 0;
    std::optional<int> value = {};

    void note(int reading) {
        if (value || reading != first) {
            value = reading;
        }
    }
};

/// A joystick or a gamepad, as it was last polled.
struct ControllerState {
    std::string name = {}; ///< This and `twin` are as in Binding.
    int twin = 0;
    bool isSeated = false; ///< This joystick is some player's gamepad too.
    std::vector<AxisReading> axes = {};
    std::vector<Binding> held = {};    ///< Buttons, and directions of hats.
    std::vector<Binding> pressed = {}; ///< The same, since the poll before, even if they are up again.

    /// From 0 at rest to 1, with no dead zone.
    [[nodiscard]] double travel(const Binding& binding) const;
};

} // namespace camber
