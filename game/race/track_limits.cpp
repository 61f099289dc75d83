#include "game/race/track_limits.hpp"

namespace camber {

bool hasFallen(const CarState& car, const Follower& follower) {
    constexpr double kFallenBelow = 3.0; // m; more than a car sinks while it hangs over an edge.
    return car.tippedOff || (car.wheelsGrounded() == 0 && car.pose.position.y < follower.nearest().y - kFallenBelow);
}

bool hasStrayed(const CarState& car, const Follower& follower) {
    constexpr double kStrayedBeyond = 5.0; // m; more than a car's length, so no wheel is still on its own road.
    return car.wheelsOnRoad() > 0 && glm::distance(car.pose.position, follower.nearest()) > kStrayedBeyond;
}

bool isOverturned(const CarState& car, const Follower& follower) {
    constexpr double kUprightCosine = 0.5; // 60°, about where a low car on two wheels tips over.
    return glm::dot(car.pose.up(), follower.frame().up) < kUprightCosine;
}

bool StuckTimer::update(const CarState& car, const Controls& controls, double progress) {
    constexpr double kStuckSeconds = 3.0;
    constexpr double kRobotPatienceSeconds = 12.0;
    constexpr double kStandstillSpeed = 0.5; // m/s
    constexpr double kNewGroundMetres = 1.0; // So that rocking to and fro is no gain.
    const int wheels = car.wheelsGrounded();
    const bool onBodywork = wheels == 0 && car.forces.collision != Vec3(0.0);
    const bool trying = controls.throttle > 0.5 && controls.brake == 0.0 && controls.handbrake == 0.0;
    if (onBodywork || (car.speed() < kStandstillSpeed && (wheels < 3 || trying))) {
        secondsStuck_ += kTimeStep;
    } else if (wheels > 0) {
        secondsStuck_ = 0.0;
    }
    secondsSinceFarthest_ += kTimeStep;
    if (progress > farthest_ + kNewGroundMetres) {
        farthest_ = progress;
        secondsSinceFarthest_ = 0.0;
    }
    return secondsStuck_ >= kStuckSeconds || (robot_ && secondsSinceFarthest_ >= kRobotPatienceSeconds);
}

} // namespace camber
