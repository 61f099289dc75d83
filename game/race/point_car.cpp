#include "game/race/point_car.hpp"

#include "game/physics/arcade_model.hpp"
#include "game/physics/drifter_model.hpp"

namespace camber {
namespace {

constexpr double kFastest = 150.0; // m/s
constexpr double kCrawl = 3.0;     // m/s

// The shares of the car's grip that the plan uses. The rest is for corrections.
constexpr double kCorneringShare = 0.84;
constexpr double kBrakingShare = 0.78;

/// m/s² that the road must push the car with.
double supportAt(const Station& station, double speed) {
    return squared(speed) * station.dipping + kGravity * station.road.up.y;
}

/// Narrows the range to the speeds at which gain × speed² + base is not negative.
void require(SpeedRange& range, double gain, double base) {
    if (base >= 0.0) {
        range.most = gain < 0.0 ? std::min(range.most, std::sqrt(base / -gain)) : range.most;
    } else {
        range.least = std::max(range.least, gain > 0.0 ? std::sqrt(-base / gain) : HUGE_VAL);
    }
}

} // namespace

PointCar::PointCar(const CarSetup& setup) : setup_(setup) {
    constexpr double kStride = 0.5; // m/s
    do {
        topSpeed_ += kStride;
    } while (topSpeed_ < kFastest && fullThrottle(Surface::Asphalt, topSpeed_) + coasting({}, topSpeed_) > 0.0);
}

double PointCar::edgeMargin() const {
    return 0.5 * spec().body.width + (setup_.handling == Handling::Sim ? 0.9 : 1.1);
}

double PointCar::tightestTurning() const {
    if (setup_.handling == Handling::Sim) {
        return std::sin(glm::radians(spec().wheels.steeringLock)) / spec().wheels.wheelbase;
    }
    return flies() ? std::cos(glm::radians(spec().arcade.turningAngle)) / spec().arcade.turningRadius
                   : glm::radians(spec().drifter.maxTurn / 10.0) / kDrifterUnitMetres;
}

SpeedRange PointCar::holds(const Station& station) const {
    SpeedRange range = {0.0, kFastest};
    if (flies()) {
        constexpr double kLightest = 0.3 * kGravity;
        constexpr double kHeaviest = 11.0 * kGravity;
        const double weight = kGravity * station.road.up.y;
        const double lean = kGravity * station.right().y;
        require(range, station.dipping, weight - kLightest);
        require(range, -station.dipping, kHeaviest - weight);
        const double grip = sideGrip(station);
        require(range, grip * station.dipping - station.turning, grip * weight - lean);
        require(range, grip * station.dipping + station.turning, grip * weight + lean);
    }
    range.most = std::max(std::min(range.most, steerable(station)), kCrawl);
    return range;
}

double PointCar::steerable(const Station& station) const {
    const double turning = std::max(std::abs(station.turning), 1e-6);
    if (setup_.handling == Handling::Drifter) {
        constexpr double kSlideAngle = 0.25; // Radians.
        const double grip = drifterGrip(spec().drifter, spec().gripOn(station.road.span.surface));
        return kSlideAngle * grip * kDrifterTicksPerSecond / turning;
    }
    if (setup_.handling == Handling::Arcade) {
        const ArcadeSpec& arcade = spec().arcade;
        const double atRest = kCorneringShare * glm::radians(arcade.maxYawRate);
        const double atSpeed = kCorneringShare * glm::radians(arcade.minYawRate);
        return std::max(atSpeed / turning, atRest / (turning + 2.0 * (atRest - atSpeed) / arcade.topSpeed));
    }
    // Near full lock the wheels take a while to get there.
    constexpr double kTurnRate = 0.9; // Radians a second.
    return kTurnRate / turning;
}

double PointCar::coasting(const Station& station, double speed) const {
    const Surface surface = station.road.span.surface;
    const double boost = surface == Surface::Boost && !station.airborne ? kBoostAcceleration : 0.0;
    if (!flies()) {
        const double lostEachTick = 0.05 * drifterGrip(spec().drifter, spec().gripOn(surface)) + 0.001;
        return boost - lostEachTick * kDrifterTicksPerSecond * speed;
    }
    const double rolling = spec().rollingResistanceOn(surface) * std::max(supportAt(station, speed), 0.0);
    return boost - kGravity * station.tangent.y - spec().dragFactor() * squared(speed) / spec().body.mass -
           (station.airborne ? 0.0 : rolling);
}

double PointCar::fullThrottle(Surface surface, double speed) const {
    const double grip = spec().gripOn(surface);
    if (setup_.handling == Handling::Sim) {
        return mostThrust(spec(), speed) / spec().body.mass;
    }
    if (setup_.handling == Handling::Arcade) {
        return std::max(0.0, arcadeAcceleration(spec().arcade, speed, grip) - coasting({}, speed));
    }
    constexpr double kMeanPush = 0.8; // Of the saw-tooth's peak.
    return kMeanPush * spec().drifter.maxPush * drifterGrip(spec().drifter, grip) * kDrifterUnitMetres *
           squared(kDrifterTicksPerSecond);
}

double PointCar::fullBrake(Surface surface) const {
    if (setup_.handling == Handling::Sim) {
        const BrakeSpec& brakes = spec().brakes;
        return 2.0 * (brakes.frontTorque + brakes.backTorque) / (spec().wheels.radius * spec().body.mass);
    }
    return flies() ? spec().arcade.braking * spec().gripOn(surface) : fullThrottle(surface, 0.0);
}

double PointCar::driving(const Station& station, double speed) const {
    if (station.airborne) {
        return 0.0;
    }
    const double asked = fullThrottle(station.road.span.surface, speed);
    if (setup_.handling != Handling::Sim) {
        return asked;
    }
    // The share of the load on the driven wheels, as it shifts backwards.
    const Drive drive = spec().gearbox.drive;
    const double front = spec().body.frontShare;
    const double driven = drive == Drive::All ? 0.9 : drive == Drive::Front ? 0.85 * front : 1.05 * (1.0 - front);
    constexpr double kShifting = 0.9; // The share of the time that a gear is in.
    return std::min(kShifting * asked, driven * spareGrip(station, speed));
}

double PointCar::braking(const Station& station, double speed) const {
    if (station.airborne) {
        return 0.0;
    }
    const double asked = fullBrake(station.road.span.surface);
    if (setup_.handling == Handling::Sim) {
        return kBrakingShare * squared(caution()) * std::min(asked, spareGrip(station, speed));
    }
    return kBrakingShare * asked * (flies() ? std::clamp(2.0 * supportAt(station, speed) / kGravity, 0.0, 1.0) : 1.0);
}

double PointCar::effort(const Station& station, double speed) const {
    const double side = squared(speed) * station.turning + kGravity * station.right().y;
    const double ofGrip =
        flies() ? std::abs(side) / std::max(sideGrip(station) * supportAt(station, speed), 1e-3) : 0.0;
    return std::max(ofGrip, speed / steerable(station));
}

/// With no aids to catch it, the robot leaves more in hand.
double PointCar::caution() const {
    return setup_.handling == Handling::Sim && !setup_.aids ? 0.88 : 1.0;
}

double PointCar::sideGrip(const Station& station) const {
    const double tyres = setup_.handling == Handling::Sim
                             ? std::min(spec().frontTyres.sideways.peak, spec().backTyres.sideways.peak)
                             : spec().arcade.driftGrip;
    return kCorneringShare * caution() * tyres * spec().gripOn(station.road.span.surface);
}

double PointCar::spareGrip(const Station& station, double speed) const {
    constexpr double kAlwaysLeft = 0.06;
    const double tyres = std::min(spec().frontTyres.forward.peak, spec().backTyres.forward.peak);
    const double left = std::sqrt(std::max(1.0 - squared(effort(station, speed)), kAlwaysLeft));
    return left * tyres * spec().gripOn(station.road.span.surface) * std::max(supportAt(station, speed), 0.0);
}

} // namespace camber
