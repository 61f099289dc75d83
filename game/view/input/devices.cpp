#include "game/view/input/devices.hpp"

#include <algorithm>

namespace camber {
namespace {

Controls combined(const Controls& one, const Controls& other) {
    return {std::max(one.throttle, other.throttle), std::max(one.brake, other.brake),
            std::clamp(one.steer + other.steer, -1.0, 1.0), std::max(one.handbrake, other.handbrake)};
}

} // namespace

std::vector<PadPress> InputDevices::pollGamepads() {
    if (!gamepads_) {
        gamepads_.emplace();
    }
    return gamepads_->poll();
}

PlayerControls InputDevices::take(bool twoHumans) {
    const PlayerControls keys = keyboard_.take();
    const PlayerControls pads = gamepads_ ? gamepads_->controls() : PlayerControls();
    const Controls first = combined(keys[0], pads[0]);
    const Controls second = combined(keys[1], pads[1]);
    return twoHumans ? PlayerControls{first, second} : PlayerControls{combined(first, second), Controls()};
}

void InputDevices::rumble(const Soundscape& sound, std::size_t humans) const {
    constexpr float kFullBuzzSpeed = 20.0F; // m/s
    for (std::size_t seat = 0; gamepads_ && humans > 0 && seat < sound.cars.size(); ++seat) {
        const CarSound& car = sound.cars[humans > 1 ? seat : 0];
        // With two cars to hear, an impact may be the other's.
        gamepads_->rumble(seat, sound.cars[1].volume > 0.0F ? 0.0F : sound.impact,
                          std::min(1.5F * car.kerb * car.speed / kFullBuzzSpeed, 1.0F));
    }
}

} // namespace camber
