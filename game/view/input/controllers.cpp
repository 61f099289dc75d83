#include "game/view/input/controllers.hpp"

#include "game/view/sdl.hpp"

#include <QString>

#include <algorithm>

namespace camber {
namespace {

constexpr std::array kHatBits = {SDL_HAT_UP, SDL_HAT_RIGHT, SDL_HAT_DOWN, SDL_HAT_LEFT};

Binding buttonOf(const ControllerState& state, int button) {
    return {.kind = Binding::Kind::Button, .number = button, .device = state.name, .twin = state.twin};
}

std::vector<Binding> hatDirectionsOf(const ControllerState& state, int hat, int bits) {
    std::vector<Binding> directions;
    for (const int bit : kHatBits) {
        if ((bits & bit) != 0) {
            directions.push_back({Binding::Kind::Hat, hat, 0, bit, state.name, state.twin});
        }
    }
    return directions;
}

void noteAxis(ControllerState& state, std::size_t axis, int reading) {
    if (axis == state.axes.size()) {
        state.axes.push_back({reading});
    }
    state.axes[axis].note(reading);
}

void readJoystick(SDL_Joystick* joystick, ControllerState& state) {
    for (int axis = 0; axis < SDL_JoystickNumAxes(joystick); ++axis) {
        noteAxis(state, axis, SDL_JoystickGetAxis(joystick, axis));
    }
    state.held.clear();
    for (int button = 0; button < SDL_JoystickNumButtons(joystick); ++button) {
        if (SDL_JoystickGetButton(joystick, button) != 0) {
            state.held.push_back(buttonOf(state, button));
        }
    }
    for (int hat = 0; hat < SDL_JoystickNumHats(joystick); ++hat) {
        const std::vector<Binding> directions = hatDirectionsOf(state, hat, SDL_JoystickGetHat(joystick, hat));
        state.held.insert(state.held.end(), directions.begin(), directions.end());
    }
}

void readGamepad(SDL_GameController* pad, ControllerState& state) {
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; ++axis) {
        noteAxis(state, axis, SDL_GameControllerGetAxis(pad, static_cast<SDL_GameControllerAxis>(axis)));
    }
    state.held.clear();
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; ++button) {
        if (SDL_GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(button)) != 0) {
            state.held.push_back(buttonOf(state, button));
        }
    }
}

bool isAttached(int id) {
    return SDL_JoystickGetAttached(SDL_JoystickFromInstanceID(id)) == SDL_TRUE;
}

} // namespace

Controllers::Controllers() {
    // The window is Qt's, so SDL never has the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    startSdl(SDL_INIT_GAMECONTROLLER);
}

Controllers::~Controllers() {
    for (const std::optional<Seat>& seat : seats_) {
        if (seat) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(seat->id));
        }
    }
    for (const Joysticks::value_type& entry : joysticks_) {
        SDL_JoystickClose(SDL_JoystickFromInstanceID(entry.first));
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Controllers::poll(const Bindings& bindings) {
    for (Joysticks::value_type& entry : joysticks_) {
        entry.second.pressed.clear();
    }
    for (std::optional<Seat>& seat : seats_) {
        if (seat) {
            seat->state.pressed.clear();
        }
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        notePress(event);
    }

    freeSeats(bindings);
    for (auto entry = joysticks_.begin(); entry != joysticks_.end();) {
        if (isAttached(entry->first)) {
            ++entry;
        } else {
            SDL_JoystickClose(SDL_JoystickFromInstanceID(entry->first));
            entry = joysticks_.erase(entry);
        }
    }
    openNewJoysticks();
    fillSeats(bindings);

    for (Joysticks::value_type& entry : joysticks_) {
        readJoystick(SDL_JoystickFromInstanceID(entry.first), entry.second);
    }
    for (std::optional<Seat>& seat : seats_) {
        if (seat) {
            readGamepad(SDL_GameControllerFromInstanceID(seat->id), seat->state);
        }
    }
}

void Controllers::notePress(const SDL_Event& event) {
    if (event.type == SDL_CONTROLLERBUTTONDOWN) {
        for (std::optional<Seat>& seat : seats_) {
            if (seat && seat->id == event.cbutton.which) {
                seat->state.pressed.push_back(buttonOf(seat->state, event.cbutton.button));
            }
        }
    } else if (event.type == SDL_JOYBUTTONDOWN && joysticks_.contains(event.jbutton.which)) {
        ControllerState& state = joysticks_[event.jbutton.which];
        if (const Binding button = buttonOf(state, event.jbutton.button); std::ranges::count(state.held, button) == 0) {
            state.pressed.push_back(button);
        }
    } else if (event.type == SDL_JOYBUTTONUP && joysticks_.contains(event.jbutton.which)) {
        ControllerState& state = joysticks_[event.jbutton.which];
        std::erase(state.held, buttonOf(state, event.jbutton.button));
    } else if (event.type == SDL_JOYHATMOTION && joysticks_.contains(event.jhat.which)) {
        ControllerState& state = joysticks_[event.jhat.which];
        for (const Binding& direction : hatDirectionsOf(state, event.jhat.hat, event.jhat.value)) {
            if (std::ranges::count(state.held, direction) + std::ranges::count(state.pressed, direction) == 0) {
                state.pressed.push_back(direction);
            }
        }
    }
}

void Controllers::openNewJoysticks() {
    const std::size_t before = joysticks_.size();
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const int id = SDL_JoystickGetDeviceInstanceID(device);
        if (SDL_Joystick* opened = joysticks_.contains(id) ? nullptr : SDL_JoystickOpen(device)) {
            // By way of a QString, so that it is UTF-8 and can be stored.
            const QString name = QString(SDL_JoystickName(opened)).trimmed();
            ControllerState state = {name.isEmpty() ? "Joystick" : name.toStdString()};
            while (joystick(state.name, state.twin) != nullptr) {
                ++state.twin;
            }
            joysticks_[id] = state;
        }
    }
    if (joysticks_.size() > before) {
        // What the driver makes up must be the first reading, and not pass for a change from SDL's own zero.
        SDL_JoystickUpdate();
    }
}

void Controllers::freeSeats(const Bindings& bindings) {
    for (std::optional<Seat>& seat : seats_) {
        if (!seat) {
            continue;
        }
        ControllerState& state = joysticks_[seat->id];
        if (!isAttached(seat->id) || bindings.usesAxisOf(state.name, state.twin)) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(seat->id));
            state.isSeated = false;
            seat.reset();
        }
    }
}

void Controllers::fillSeats(const Bindings& bindings) {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const auto found = joysticks_.find(SDL_JoystickGetDeviceInstanceID(device));
        const auto free = std::find(seats_.begin(), seats_.end(), std::nullopt);
        if (found == joysticks_.end() || free == seats_.end()) {
            continue;
        }
        ControllerState& state = found->second;
        if (!state.isSeated && !bindings.usesAxisOf(state.name, state.twin) &&
            SDL_JoystickGetDeviceType(device) != SDL_JOYSTICK_TYPE_WHEEL && SDL_IsGameController(device) == SDL_TRUE &&
            SDL_GameControllerOpen(device) != nullptr) {
            state.isSeated = true;
            *free = Seat{found->first, {}};
        }
    }
}

const ControllerState* Controllers::gamepad(std::size_t seat) const {
    const std::optional<Seat>& taken = seats_[seat];
    return taken ? &taken->state : nullptr;
}

const ControllerState* Controllers::joystick(const std::string& name, int twin) const {
    for (const Joysticks::value_type& entry : joysticks_) {
        if (entry.second.name == name && entry.second.twin == twin) {
            return &entry.second;
        }
    }
    return nullptr;
}

void Controllers::rumble(std::size_t seat, float thud, float buzz) const {
    constexpr Uint32 kRumbleMilliseconds = 120; // Longer than any frame, so that a kerb is felt without a break.
    if (const std::optional<Seat>& taken = seats_[seat]; taken && thud + buzz > 0.0F) {
        SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(taken->id),
                                 static_cast<Uint16>(thud * SDL_MAX_UINT16), static_cast<Uint16>(buzz * SDL_MAX_UINT16),
                                 kRumbleMilliseconds);
    }
}

} // namespace camber
