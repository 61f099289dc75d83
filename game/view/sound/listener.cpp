#include "game/view/sound/listener.hpp"

#include <algorithm>
#include <utility>

namespace camber {
namespace {

constexpr double kLoudestKnock = 6.0;   ///< m/s
constexpr double kQuietestKnock = 0.15; ///< m/s; more than a car's own weight gives in a step.

CarSound soundOf(const CarState& car) {
    CarSound sound{.rpm = static_cast<float>(car.rpm),
                   .load = static_cast<float>(car.engineLoad),
                   .speed = static_cast<float>(car.speed())};
    for (const WheelState& wheel : car.wheels) {
        if (wheel.grounded) {
            sound.contact += 1.0F / kWheelCount;
            sound.skid = std::min(sound.skid + 0.45F * static_cast<float>(wheel.skid), 1.0F);
            sound.surface = wheel.surface;
        }
    }
    return sound;
}

} // namespace

void Listener::step(const World& world) {
    for (const Collision& collision : world.collisions()) {
        hardestKnock_ = std::max(hardestKnock_, collision.impulse / world.setup(collision.car).spec.body.mass);
    }
}

Soundscape Listener::take(const World& world) {
    const double knock = std::clamp((std::exchange(hardestKnock_, 0.0) - kQuietestKnock) / kLoudestKnock, 0.0, 1.0);
    Soundscape soundscape{.impact = static_cast<float>(std::sqrt(knock)), .chime = std::exchange(chime_, {})};
    for (std::size_t car = 0; car < world.carCount(); ++car) {
        CarSound& sound = soundscape.cars.at(car) = soundOf(world.state(car));
        // In a duel each engine comes from the side of its dial.
        sound.volume = world.carCount() == 1 ? 0.8F : 0.55F;
        sound.pan = world.carCount() == 1 ? 0.0F : static_cast<float>(car) - 0.5F;
    }
    return soundscape;
}

} // namespace camber
