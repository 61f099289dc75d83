#include "game/race/pit_limiter.hpp"

#include "course/point_car.hpp"

#include <algorithm>

namespace camber {
namespace {

const PitLane* pitLaneAt(const Track& track, const RoadPlace& place) {
    if (place.road == 0) {
        return nullptr;
    }
    const std::optional<PitLane>& pit = track.branches[place.road - 1].pitLane;
    return pit ? &*pit : nullptr;
}

} // namespace

std::optional<double> speedLimitAt(const Track& track, const RoadPlace& place) {
    const PitLane* pit = pitLaneAt(track, place);
    return pit != nullptr && place.distance >= pit->limitFrom && place.distance <= pit->limitTo
               ? std::optional(pit->speedLimit)
               : std::nullopt;
}

Controls heldToLimit(Controls controls, const Track& track, const RoadPlace& place, const CarState& car,
                     Handling handling) {
    constexpr double kBraking = 7.0;    // m/s²; a little less than a road car can do.
    constexpr double kLeadMetres = 5.0; // For the brakes to bite in.
    const PitLane* pit = pitLaneAt(track, place);
    if (pit == nullptr || place.distance > pit->limitTo) {
        return controls;
    }
    const double allowed =
        speedAfter(pit->speedLimit, kBraking, std::max(pit->limitFrom - kLeadMetres - place.distance, 0.0));
    // The drive fades out over this much speed. A drifter's push takes a while to die away, so it needs more.
    constexpr double kFadeBand = 0.5;        // m/s
    constexpr double kDrifterFadeBand = 2.4; // m/s
    constexpr double kFullBrakeOver = 0.3;   // m/s
    const double band = handling == Handling::Drifter ? kDrifterFadeBand : kFadeBand;
    const double excess = car.speed() - allowed;
    // In reverse, the pedals change jobs.
    const bool reversing = car.gear < 0 && car.forwardSpeed() < 0.0;
    double& drive = reversing ? controls.brake : controls.throttle;
    double& stop = reversing ? controls.throttle : controls.brake;
    drive = std::min(drive, std::max(-excess / band, 0.0));
    stop = std::max(stop, std::min(excess / kFullBrakeOver, 1.0));
    if (handling == Handling::Drifter && excess > -0.5 * band) {
        // Its push dies away sooner with no pedal down than the brake can take it off.
        constexpr double kSpent = 0.05; // Of its weight.
        const double push = glm::dot(car.forces.acceleration, unitOr(car.velocity, Vec3(0.0)));
        stop = push > kSpent * glm::length(car.forces.gravity) ? 0.0 : stop;
    }
    return controls;
}

} // namespace camber
