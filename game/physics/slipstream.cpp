#include "game/physics/slipstream.hpp"

namespace camber {
namespace {

/// Nose to tail, a saloon loses about this share of its drag.
constexpr double kDeepestShelter = 0.35;
/// A wake fades out over this many seconds of the travel of the car that makes it.
constexpr double kWakeSeconds = 1.0;
constexpr double kWakeHalfWidthMetres = 2.5;

} // namespace

void shelterInWakes(std::span<Car> cars) {
    for (Car& car : cars) {
        double shelter = 0.0;
        for (const Car& other : cars) {
            const RigidBody& leader = other.chassis().body;
            const Vec3 apart = leader.position() - car.chassis().body.position();
            const double along = glm::dot(apart, leader.velocity);
            const double reach = kWakeSeconds * glm::dot(leader.velocity, leader.velocity);
            if (along > 0.0 && along < reach) {
                const double aside = glm::length(apart - leader.velocity * (kWakeSeconds * along / reach));
                shelter = std::max(shelter, (1.0 - along / reach) * (1.0 - squared(aside / kWakeHalfWidthMetres)));
            }
        }
        car.chassis().dragShare = 1.0 - kDeepestShelter * shelter;
    }
}

} // namespace camber
