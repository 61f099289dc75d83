#include "game/view/input/gamepad_parts.hpp"

#include "trackformat/words.hpp"

#include <SDL.h>

namespace camber {

const std::vector<GamepadPart>& gamepadParts() {
    constexpr Binding::Kind kButton = Binding::Kind::Button;
    constexpr Binding::Kind kAxis = Binding::Kind::Axis;
    static const std::vector<GamepadPart> parts = {{"A", {kButton, SDL_CONTROLLER_BUTTON_A}},
                                                   {"B", {kButton, SDL_CONTROLLER_BUTTON_B}},
                                                   {"X", {kButton, SDL_CONTROLLER_BUTTON_X}},
                                                   {"Y", {kButton, SDL_CONTROLLER_BUTTON_Y}},
                                                   {"Back", {kButton, SDL_CONTROLLER_BUTTON_BACK}},
                                                   {"LB", {kButton, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}},
                                                   {"RB", {kButton, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}},
                                                   {"Stick press", {kButton, SDL_CONTROLLER_BUTTON_LEFTSTICK}},
                                                   {"R stick press", {kButton, SDL_CONTROLLER_BUTTON_RIGHTSTICK}},
                                                   {"D-pad up", {kButton, SDL_CONTROLLER_BUTTON_DPAD_UP}},
                                                   {"D-pad down", {kButton, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
                                                   {"D-pad left", {kButton, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
                                                   {"D-pad right", {kButton, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
                                                   {"LT", {kAxis, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0, kAxisMost}},
                                                   {"RT", {kAxis, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0, kAxisMost}},
                                                   {"Stick left", {kAxis, SDL_CONTROLLER_AXIS_LEFTX, 0, -kAxisMost}},
                                                   {"Stick right", {kAxis, SDL_CONTROLLER_AXIS_LEFTX, 0, kAxisMost}},
                                                   {"Stick up", {kAxis, SDL_CONTROLLER_AXIS_LEFTY, 0, -kAxisMost}},
                                                   {"Stick down", {kAxis, SDL_CONTROLLER_AXIS_LEFTY, 0, kAxisMost}},
                                                   {"R stick left", {kAxis, SDL_CONTROLLER_AXIS_RIGHTX, 0, -kAxisMost}},
                                                   {"R stick right", {kAxis, SDL_CONTROLLER_AXIS_RIGHTX, 0, kAxisMost}},
                                                   {"R stick up", {kAxis, SDL_CONTROLLER_AXIS_RIGHTY, 0, -kAxisMost}},
                                                   {"R stick down", {kAxis, SDL_CONTROLLER_AXIS_RIGHTY, 0, kAxisMost}}};
    return parts;
}

std::optional<Binding> gamepadPartNamed(std::string_view name) {
    for (const GamepadPart& part : gamepadParts()) {
        if (isSameWord(part.name, name)) {
            return part.binding;
        }
    }
    return std::nullopt;
}

std::string_view gamepadPartName(const Binding& binding) {
    for (const GamepadPart& part : gamepadParts()) {
        if (part.binding == binding) {
            return part.name;
        }
    }
    return {};
}

} // namespace camber
