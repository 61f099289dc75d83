#include "game/view/input/devices.hpp"

#include <Qt>
#include <SDL.h>

#include <algorithm>

namespace camber {
namespace {

// Shares of an axis's travel.
constexpr double kGamepadDeadZone = 0.1;
constexpr double kPedalDeadZone = 0.04; ///< At both ends: a pedal never stops quite where it did when it was learnt.
constexpr double kAxisDownAbove = 0.6;  ///< As a button. These two are apart so that it does not chatter.
constexpr double kAxisUpBelow = 0.4;

struct MenuButton {
    int button;
    int hat; ///< SDL's bit for the same direction.
    Qt::Key key;
};

constexpr std::array<MenuButton, 7> kMenuButtons = {{{SDL_CONTROLLER_BUTTON_A, 0, Qt::Key_Return},
                                                     {SDL_CONTROLLER_BUTTON_BACK, 0, Qt::Key_Backspace},
                                                     {SDL_CONTROLLER_BUTTON_START, 0, Qt::Key_Escape},
                                                     {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_HAT_UP, Qt::Key_Up},
                                                     {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_HAT_DOWN, Qt::Key_Down},
                                                     {SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_HAT_LEFT, Qt::Key_Left},
                                                     {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_HAT_RIGHT, Qt::Key_Right}}};

int menuKeyOf(int MenuButton::*part, int value) {
    const auto found = std::ranges::find(kMenuButtons, value, part);
    return found == kMenuButtons.end() ? 0 : found->key;
}

/// A wheel's buttons have no usual places, so in a menu they go by what they are bound to.
int menuKeyOf(std::optional<Action> action) {
    if (action == Action::Menu) {
        return Qt::Key_Escape;
    }
    return action == Action::Handbrake || action == Action::ShiftUp ? Qt::Key_Return : 0;
}

bool isSteering(Action action) {
    return action == Action::Left || action == Action::Right;
}

double shapedTravel(const ControlSlot& slot, double travel) {
    if (slot.device == DeviceKind::Wheel) {
        return isSteering(slot.action) ? travel
                                       : std::clamp((travel - kPedalDeadZone) / (1.0 - 2.0 * kPedalDeadZone), 0.0, 1.0);
    }
    const double live = std::max((travel - kGamepadDeadZone) / (1.0 - kGamepadDeadZone), 0.0);
    // A stick's first half is gentle, for small corrections at speed.
    return isSteering(slot.action) ? live * (0.5 + 0.5 * live) : live;
}

} // namespace

std::optional<Action> InputDevices::actionOf(std::size_t player, DeviceKind device, const Binding& binding) const {
    for (const ActionInfo& info : kActions) {
        if (bindings_.at({player, device, info.action}) == binding) {
            return info.action;
        }
    }
    return std::nullopt;
}

Press InputDevices::pressOf(int key) const {
    for (std::size_t player = 0; player < kSeatCount; ++player) {
        if (const std::optional<Action> action = actionOf(player, DeviceKind::Keys, {Binding::Kind::Key, key})) {
            const bool servesBoth =
                !drivesTheCar(*action) && !bindings_.at({1 - player, DeviceKind::Keys, *action}).isBound();
            return {servesBoth ? std::nullopt : std::optional(player), action, key};
        }
    }
    return {.key = key};
}

const Controllers& InputDevices::controllers() {
    return controllers_ ? *controllers_ : controllers_.emplace();
}

void InputDevices::addJoystickPresses(const ControllerState& joystick, std::vector<Press>& presses) const {
    for (const Binding& part : joystick.pressed) {
        Press press;
        for (std::size_t player = 0; player < kSeatCount; ++player) {
            if (const std::optional<Action> action = actionOf(player, DeviceKind::Wheel, part)) {
                press = {player, action, menuKeyOf(action)};
            }
        }
        if (part.kind == Binding::Kind::Hat && !joystick.isSeated && press.action != Action::Menu) {
            press.key = menuKeyOf(&MenuButton::hat, part.full);
        }
        if (press.action || press.key != 0) {
            presses.push_back(press);
        }
    }
}

std::vector<Press> InputDevices::poll() {
    Controllers& all = controllers_ ? *controllers_ : controllers_.emplace();
    all.poll(bindings_);
    std::vector<Press> presses;
    for (std::size_t seat = 0; seat < kSeatCount; ++seat) {
        if (const ControllerState* pad = all.gamepad(seat)) {
            for (const Binding& button : pad->pressed) {
                presses.push_back(
                    {seat, actionOf(seat, DeviceKind::Gamepad, button), menuKeyOf(&MenuButton::button, button.number)});
            }
        }
    }
    for (const Controllers::Joysticks::value_type& entry : all.joysticks()) {
        addJoystickPresses(entry.second, presses);
    }
    for (const ControlSlot& slot : everyControlSlot()) {
        if (bindings_.at(slot).kind == Binding::Kind::Axis && !isHeld(slot.action)) {
            bool& isDown = axisIsDown_[slot.index()];
            const bool wasDown = isDown;
            isDown = level(slot).value_or(0.0) > (wasDown ? kAxisUpBelow : kAxisDownAbove);
            if (isDown && !wasDown) {
                presses.push_back({slot.player, slot.action, slot.action == Action::Menu ? Qt::Key_Escape : 0});
            }
        }
    }
    // A copy, since it may stop listening.
    if (const PollListener listener = listener_) {
        listener(presses);
        presses.clear();
    }
    return presses;
}

const ControllerState* InputDevices::controllerOf(const ControlSlot& slot) const {
    if (!controllers_ || slot.device == DeviceKind::Keys) {
        return nullptr;
    }
    const Binding& binding = bindings_.at(slot);
    return slot.device == DeviceKind::Gamepad ? controllers_->gamepad(slot.player)
                                              : controllers_->joystick(binding.device, binding.twin);
}

std::optional<double> InputDevices::level(const ControlSlot& slot) const {
    const ControllerState* controller = controllerOf(slot);
    return controller != nullptr ? std::optional(shapedTravel(slot, controller->travel(bindings_.at(slot))))
                                 : std::nullopt;
}

Controls InputDevices::controlsOf(std::size_t first, std::size_t last, const std::set<int>& keys) const {
    std::array<double, kActions.size()> levels = {};
    bool hasWheel = false;
    bool steersOtherwise = false;
    for (const ControlSlot& slot : everyControlSlot()) {
        const Binding& binding = bindings_.at(slot);
        if (slot.player < first || slot.player > last || !isHeld(slot.action) || !binding.isBound()) {
            continue;
        }
        const std::optional<double> now =
            slot.device == DeviceKind::Keys ? std::optional(keys.contains(binding.number) ? 1.0 : 0.0) : level(slot);
        double& most = levels[static_cast<std::size_t>(slot.action)];
        most = std::max(most, now.value_or(0.0));
        if (now && isSteering(slot.action)) {
            const bool isWheel = slot.device == DeviceKind::Wheel && binding.kind == Binding::Kind::Axis;
            hasWheel = hasWheel || isWheel;
            steersOtherwise = steersOtherwise || (!isWheel && *now > 0.0);
        }
    }
    const auto of = [&](Action action) { return levels[static_cast<std::size_t>(action)]; };
    const int shifts = shifts_[first] + (last > first ? shifts_[last] : 0);
    return {.throttle = of(Action::Throttle),
            .brake = of(Action::Brake),
            .steer = of(Action::Right) - of(Action::Left),
            .handbrake = of(Action::Handbrake),
            .directSteering = hasWheel && !steersOtherwise,
            .shifts = bindings_.hasManualGears(first) ? std::optional(shifts) : std::nullopt};
}

PlayerControls InputDevices::take(bool twoHumans) {
    const std::set<int> keys = keyboard_.take();
    return twoHumans ? PlayerControls{controlsOf(0, 0, keys), controlsOf(1, 1, keys)}
                     : PlayerControls{controlsOf(0, 1, keys), Controls()};
}

void InputDevices::rumble(const Soundscape& sound, std::size_t humans) const {
    constexpr float kFullBuzzSpeed = 20.0F; // m/s
    for (std::size_t seat = 0; controllers_ && humans > 0 && seat < kSeatCount; ++seat) {
        const CarSound& car = sound.cars[humans > 1 ? seat : 0];
        // With two cars to hear, an impact may be the other's.
        controllers_->rumble(seat, sound.cars[1].volume > 0.0F ? 0.0F : sound.impact,
                             std::min(1.5F * car.kerb * car.speed / kFullBuzzSpeed, 1.0F));
    }
}

void InputDevices::setPlaying(bool playing) {
    waker_.keepAwake(playing && controllers_ && !controllers_->joysticks().empty());
}

} // namespace camber
