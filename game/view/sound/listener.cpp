#include "game/view/sound/listener.hpp"

#include <algorithm>
#include <utility>

namespace camber {
namespace {

constexpr double kLoudestImpact = 6.0;   ///< m/s
constexpr double kQuietestImpact = 0.15; ///< m/s; more than a car's own weight gives in a step.

CarSound soundOf(const CarState& car) {
    CarSound sound{.rpm = static_cast<float>(car.rpm),
                   .load = static_cast<float>(car.engineLoad),
                   .speed = static_cast<float>(car.speed())};
    for (const WheelState& wheel : car.wheels) {
        if (wheel.grounded) {
            sound.contact += 1.0F / kWheelCount;
            sound.skid = std::min(sound.skid + 0.45F * static_cast<float>(wheel.skid), 1.0F);
            sound.kerb += wheel.onKerb ? 1.0F / kWheelCount : 0.0F;
            sound.surface = wheel.surface;
        }
    }
    return sound;
}

} // namespace

Listener::Listener(std::vector<std::size_t> cars) : cars_(std::move(cars)) {
    cars_.resize(std::min(cars_.size(), Soundscape().cars.size()));
}

void Listener::update(const World& world) {
    for (const Collision& collision : world.collisions()) {
        const auto isInIt = [&](std::size_t car) { return collision.car == car || collision.otherCar == car; };
        if (std::any_of(cars_.begin(), cars_.end(), isInIt)) {
            hardestImpact_ = std::max(hardestImpact_, collision.impulse / world.setup(collision.car).spec.body.mass);
        }
    }
}

Soundscape Listener::take(const World& world) {
    const double impact = std::clamp((std::exchange(hardestImpact_, 0.0) - kQuietestImpact) / kLoudestImpact, 0.0, 1.0);
    Soundscape soundscape{.impact = static_cast<float>(std::sqrt(impact)), .chime = std::exchange(chime_, {})};
    for (std::size_t voice = 0; voice < cars_.size(); ++voice) {
        CarSound& sound = soundscape.cars.at(voice) = soundOf(world.state(cars_[voice]));
        // Of two engines, the first comes from the right.
        sound.volume = cars_.size() == 1 ? 0.8F : 0.55F;
        sound.pan = cars_.size() == 1 ? 0.0F : 0.5F - static_cast<float>(voice);
    }
    return soundscape;
}

} // namespace camber
