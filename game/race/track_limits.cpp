#include "game/race/track_limits.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr double kFallenBelow = 3.0; // m; more than a car sinks while it hangs over an edge.

} // namespace

bool hasFallen(const CarState& car, const Follower& follower) {
    return car.tippedOff || (car.wheelsGrounded() == 0 && car.pose.position.y < follower.nearest().y - kFallenBelow);
}

bool isAloft(const Track& track, const RoadPlace& place) {
    const Track& road = track.roadAt(place.road);
    const std::size_t step = stepAt(road, place.distance);
    return road.spanOfStep(step).gap || std::ranges::any_of(road.bridges, [step](const RowRange& bridge) {
               return step >= bridge.first && step < bridge.last;
           });
}

bool isBelowTheWorld(const CarState& car, const CollisionWorld& world) {
    return car.wheelsGrounded() == 0 && car.pose.position.y < world.meshes().tree().bounds().low.y - kFallenBelow;
}

bool isLost(const CarState& car, const CollisionWorld& world) {
    constexpr float kLostBeyond = 150.0F; // m; farther than a car slides on grass when it misses a fast bend.
    const glm::vec3 position = car.pose.position;
    bool roadIsNear = false;
    for (std::size_t road = 0; road < world.road().track().roadCount(); ++road) {
        world.treeOf(road).search(
            [&](const Box& box) {
                return !roadIsNear && glm::distance(position, glm::clamp(position, box.low, box.high)) < kLostBeyond;
            },
            [&](std::size_t /*step*/) { roadIsNear = true; });
    }
    return !roadIsNear;
}

bool hasStrayed(const CarState& car, const Follower& follower) {
    constexpr double kStrayedBeyond = 5.0; // m; more than a car's length, so no wheel is still on its own road.
    return car.wheelsOnRoad() > 0 && glm::distance(car.pose.position, follower.nearest()) > kStrayedBeyond;
}

bool isOverturned(const CarState& car, const Vec3& up) {
    constexpr double kUprightCosine = 0.5; // 60°, about where a low car on two wheels tips over.
    return glm::dot(car.pose.up(), up) < kUprightCosine;
}

bool StuckTimer::update(const CarState& car, const Controls& controls, const Standing& standing) {
    constexpr double kStuckSeconds = 3.0;
    constexpr double kRobotPatienceSeconds = 12.0;
    constexpr double kOffRoadPace = 0.3;     // Its patience lasts longer while it looks for the way back.
    constexpr double kStandstillSpeed = 0.5; // m/s
    constexpr double kNewGroundMetres = 1.0; // So that rocking to and fro is no gain.
    constexpr double kTryingThrottle = 0.5;
    constexpr int kWheelsToStandOn = 3;
    const int wheels = car.wheelsGrounded();
    const bool onBodywork = wheels == 0 && car.forces.collision != Vec3(0.0);
    const bool trying = controls.throttle > kTryingThrottle && controls.brake == 0.0 && controls.handbrake == 0.0;
    if (onBodywork || (car.speed() < kStandstillSpeed && (wheels < kWheelsToStandOn || trying))) {
        secondsStuck_ += kTimeStep;
    } else if (wheels > 0) {
        secondsStuck_ = 0.0;
    }
    secondsSinceFarthest_ += standing.offRoad ? kOffRoadPace * kTimeStep : kTimeStep;
    if (standing.progress > farthest_ + kNewGroundMetres) {
        farthest_ = standing.progress;
        secondsSinceFarthest_ = 0.0;
    }
    return secondsStuck_ >= kStuckSeconds || (robot_ && secondsSinceFarthest_ >= kRobotPatienceSeconds);
}

} // namespace camber
