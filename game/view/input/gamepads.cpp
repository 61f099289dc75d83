#include "game/view/input/gamepads.hpp"

#include "game/view/sdl.hpp"

#include <Qt>

#include <algorithm>

namespace camber {
namespace {

constexpr double kDeadZone = 0.1;

constexpr std::array<std::pair<int, int>, 8> kButtonKeys = {{{SDL_CONTROLLER_BUTTON_A, Qt::Key_Return},
                                                             {SDL_CONTROLLER_BUTTON_Y, Qt::Key_F2},
                                                             {SDL_CONTROLLER_BUTTON_BACK, Qt::Key_Backspace},
                                                             {SDL_CONTROLLER_BUTTON_START, Qt::Key_Escape},
                                                             {SDL_CONTROLLER_BUTTON_DPAD_UP, Qt::Key_Up},
                                                             {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Qt::Key_Down},
                                                             {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Qt::Key_Left},
                                                             {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Qt::Key_Right}}};

/// From -1 to 1, and 0 within the dead zone.
double readAxis(SDL_GameController* pad, SDL_GameControllerAxis axis) {
    const double raw = SDL_GameControllerGetAxis(pad, axis) / static_cast<double>(SDL_JOYSTICK_AXIS_MAX);
    return std::copysign(std::clamp((std::abs(raw) - kDeadZone) / (1.0 - kDeadZone), 0.0, 1.0), raw);
}

} // namespace

Gamepads::Gamepads() {
    startSdl(SDL_INIT_GAMECONTROLLER);
}

Gamepads::~Gamepads() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::fillSeats() {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const int id = SDL_JoystickGetDeviceInstanceID(device);
        const auto free = std::find(seats_.begin(), seats_.end(), kNoPad);
        if (free != seats_.end() && std::count(seats_.begin(), seats_.end(), id) == 0 &&
            SDL_GameControllerOpen(device) != nullptr) {
            *free = id;
        }
    }
}

std::vector<PadPress> Gamepads::poll() {
    std::vector<PadPress> presses;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            fillSeats();
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            std::replace(seats_.begin(), seats_.end(), event.cdevice.which, kNoPad);
            fillSeats();
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
            for (const std::pair<int, int>& binding : kButtonKeys) {
                if (binding.first == event.cbutton.button) {
                    presses.push_back({event.cbutton.which == seats_[0] ? 0U : 1U, binding.second});
                }
            }
        }
    }
    return presses;
}

PlayerControls Gamepads::controls() const {
    PlayerControls controls;
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
        if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(seats_[seat])) {
            // The stick's first half is gentle, for small corrections at speed.
            const double stick = readAxis(pad, SDL_CONTROLLER_AXIS_LEFTX);
            controls[seat] = {.throttle = readAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
                              .brake = readAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT),
                              .steer = stick * (0.5 + 0.5 * std::abs(stick)),
                              .handbrake =
                                  static_cast<double>(SDL_GameControllerGetButton(pad, SDL_CONTROLLER_BUTTON_A))};
        }
    }
    return controls;
}

void Gamepads::rumble(std::size_t seat, float thud, float buzz) const {
    constexpr Uint32 kRumbleMilliseconds = 120; // Longer than any frame, so that a kerb is felt without a break.
    SDL_GameController* pad = SDL_GameControllerFromInstanceID(seats_[seat]);
    if (pad != nullptr && thud + buzz > 0.0F) {
        SDL_GameControllerRumble(pad, static_cast<Uint16>(thud * SDL_MAX_UINT16),
                                 static_cast<Uint16>(buzz * SDL_MAX_UINT16), kRumbleMilliseconds);
    }
}

} // namespace camber
