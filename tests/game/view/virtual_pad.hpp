#pragma once

#include <SDL.h>

namespace camber::test {

/// One of SDL's virtual devices, which is plugged in for as long as this lives.
class VirtualPad {
public:
    VirtualPad()
        : joystick_(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
              SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0))) {
        move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1.0);
        move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1.0);
    }
    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    /// A trigger rests at -1.
    void move(int axis, double share) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    }
    void press(int button) { SDL_JoystickSetVirtualButton(joystick_, button, SDL_PRESSED); }
    void release(int button) { SDL_JoystickSetVirtualButton(joystick_, button, SDL_RELEASED); }
    /// As of the last poll.
    [[nodiscard]] bool isDown(int button) const { return SDL_JoystickGetButton(joystick_, button) != 0; }

private:
    SDL_Joystick* joystick_;
};

} // namespace camber::test
