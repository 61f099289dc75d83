#pragma once

#include "game/view/input/bindings.hpp"
#include "game/view/input/controller_state.hpp"

#include <map>

union SDL_Event;

namespace camber {

/// Every joystick, any of which may come and go at any time. Each new gamepad among them takes the first free seat.
class Controllers {
public:
    /// By SDL's instance id.
    using Joysticks = std::map<int, ControllerState>;

    Controllers();
    ~Controllers();
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;

    /// Some wheels pass for gamepads. One that has an axis among the bindings gets no seat.
    void poll(const Bindings& bindings);

    [[nodiscard]] const Joysticks& joysticks() const { return joysticks_; }
    /// Null if the seat is empty.
    [[nodiscard]] const ControllerState* gamepad(std::size_t seat) const;
    /// The one that a binding names. Null if it is not plugged in.
    [[nodiscard]] const ControllerState* joystick(const std::string& name, int twin) const;

    /// For a moment. Both run from 0 to 1: the heavy motor, and the light one.
    void rumble(std::size_t seat, float thud, float buzz) const;

private:
    struct Seat {
        int id = 0; ///< Of its joystick.
        ControllerState state = {};
    };

    void notePress(const SDL_Event& event);
    void openNewJoysticks();
    void freeSeats(const Bindings& bindings);
    void fillSeats(const Bindings& bindings);

    Joysticks joysticks_;
    std::array<std::optional<Seat>, kSeatCount> seats_;
};

} // namespace camber
