#include "game/physics/car_state.hpp"

#include <algorithm>

namespace camber {

Pose WheelState::pose() const {
    return {hub, glm::angleAxis(-steerAngle, Vec3(0.0, 1.0, 0.0)) * glm::angleAxis(-spinAngle, Vec3(1.0, 0.0, 0.0))};
}

int CarState::wheelsOnRoad() const {
    return static_cast<int>(
        std::count_if(wheels.begin(), wheels.end(), [](const WheelState& wheel) { return wheel.road.has_value(); }));
}

int CarState::wheelsGrounded() const {
    return static_cast<int>(
        std::count_if(wheels.begin(), wheels.end(), [](const WheelState& wheel) { return wheel.grounded; }));
}

std::optional<Surface> CarState::surface() const {
    std::optional<Surface> commonest;
    std::ptrdiff_t most = 0;
    for (const WheelState& wheel : wheels) {
        const std::ptrdiff_t count = std::ranges::count_if(
            wheels, [&](const WheelState& other) { return other.grounded && other.surface == wheel.surface; });
        if (wheel.grounded && count > most) {
            most = count;
            commonest = wheel.surface;
        }
    }
    return commonest;
}

std::optional<RoadStep> CarState::roadStep() const {
    for (const WheelState& wheel : wheels) {
        if (wheel.road) {
            return wheel.road;
        }
    }
    return std::nullopt;
}

std::optional<RoadStep> CarState::stepOn(std::size_t road) const {
    for (const WheelState& wheel : wheels) {
        if (wheel.road && wheel.road->road == road) {
            return wheel.road;
        }
    }
    return std::nullopt;
}

CarState between(const CarState& from, const CarState& to, double share) {
    CarState blend = to;
    blend.pose = between(from.pose, to.pose, share);
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        const WheelState& before = from.wheels[i];
        WheelState& wheel = blend.wheels[i];
        wheel.hub = glm::mix(before.hub, wheel.hub, share);
        wheel.steerAngle = glm::mix(before.steerAngle, wheel.steerAngle, share);
        wheel.spinAngle -= (1.0 - share) * wheel.spinRate * kTimeStep;
        wheel.rayStart = glm::mix(before.rayStart, wheel.rayStart, share);
        wheel.rayEnd = glm::mix(before.rayEnd, wheel.rayEnd, share);
    }
    return blend;
}

} // namespace camber
