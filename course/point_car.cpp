#include "course/point_car.hpp"

#include "course/vectors.hpp"

namespace camber {
namespace {

constexpr double kSpeedCeiling = 150.0; // m/s; beyond any car.

/// m/s² that the road must push the car with.
double supportAt(const PathPoint& path, double speed) {
    return squared(speed) * path.verticalCurvature + kGravity * path.upY;
}

/// Narrows the range to the speeds at which gain × speed² + base is not negative.
void require(SpeedRange& range, double gain, double base) {
    if (base >= 0.0) {
        range.max = gain < 0.0 ? std::min(range.max, std::sqrt(base / -gain)) : range.max;
    } else {
        range.min = std::max(range.min, gain > 0.0 ? std::sqrt(-base / gain) : HUGE_VAL);
    }
}

double sideGripOn(const Traction& traction, const PointCarSpec& spec) {
    // Soft ground drags at the wheels as a brake would, and so leaves less grip to corner with. What the driver keeps
    // in hand covers this much, as a share of the grip.
    constexpr double kDragInHand = 0.1;
    const double drag = spec.pedalsShareGrip ? traction.rollingResistance / traction.grip : 0.0;
    const double left = std::sqrt(kDragInHand / std::max(drag, kDragInHand));
    return std::min(spec.corneringShare * spec.sideGrip * traction.grip * left,
                    spec.corneringShare * spec.tippingLimit);
}

} // namespace

PointCar::PointCar(PointCarSpec spec) : spec_(std::move(spec)) {
    for (const Traction& traction : spec_.traction) {
        sideGrips_.push_back(sideGripOn(traction, spec_));
    }
    constexpr double kStride = 0.5; // m/s
    do {
        topSpeed_ += kStride;
    } while (topSpeed_ < kSpeedCeiling && fullThrottle(Surface::Asphalt, topSpeed_) + coasting({}, topSpeed_) > 0.0);
}

SpeedRange PointCar::holds(const PathPoint& path) const {
    SpeedRange range = {0.0, kSpeedCeiling};
    if (flies()) {
        constexpr double kMinSupport = 0.3 * kGravity;  // Any lighter, and it cannot steer.
        constexpr double kMaxSupport = 11.0 * kGravity; // As in a tight loop, on its bump stops.
        const double weight = kGravity * path.upY;
        const double lean = kGravity * path.rightY;
        require(range, path.verticalCurvature, weight - kMinSupport);
        require(range, -path.verticalCurvature, kMaxSupport - weight);
        const double grip = sideGrip(path.surface);
        require(range, grip * path.verticalCurvature - path.curvature, grip * weight - lean);
        require(range, grip * path.verticalCurvature + path.curvature, grip * weight + lean);
    }
    range.max = std::max(std::min(range.max, maxSteerableSpeed(path)), kCrawlSpeed);
    return range;
}

double PointCar::maxSteerableSpeed(const PathPoint& path) const {
    const double curvature = std::max(std::abs(path.curvature), 1e-6);
    return std::max(tractionOn(path.surface).yawRate / curvature,
                    spec_.yawRateAtRest / (curvature + spec_.yawRateFalloff));
}

double PointCar::coasting(const PathPoint& path, double speed) const {
    const Traction& traction = tractionOn(path.surface);
    const double boost = path.airborne ? 0.0 : propertiesOf(path.surface).boost;
    if (!flies()) {
        return boost - traction.slideDrag * speed;
    }
    const double rolling = traction.rollingResistance * std::max(supportAt(path, speed), 0.0);
    return boost - kGravity * path.forwardY - spec_.dragFactor * squared(speed) / spec_.mass -
           (path.airborne ? 0.0 : rolling);
}

double PointCar::driving(const PathPoint& path, double speed) const {
    if (path.airborne) {
        return 0.0;
    }
    const double asked = fullThrottle(path.surface, speed);
    constexpr double kShareOfTimeInGear = 0.9;
    return spec_.pedalsShareGrip ? std::min(kShareOfTimeInGear * asked, spec_.drivenShare * spareGrip(path, speed))
                                 : asked;
}

double PointCar::braking(const PathPoint& path, double speed) const {
    if (path.airborne) {
        return 0.0;
    }
    const double asked = fullBrake(path.surface);
    if (spec_.pedalsShareGrip) {
        const double trailing =
            spec_.trailCaution > 0.0 ? 1.0 - spec_.trailCaution * std::min(sideGripUsed(path, speed), 1.0) : 1.0;
        return spec_.brakingShare * std::min(asked, trailing * spareGrip(path, speed));
    }
    constexpr double kSupportForFullBrakes = 0.5 * kGravity;
    return spec_.brakingShare * asked *
           (flies() ? std::clamp(supportAt(path, speed) / kSupportForFullBrakes, 0.0, 1.0) : 1.0);
}

double PointCar::sideGripUsed(const PathPoint& path, double speed) const {
    const double side = squared(speed) * path.curvature + kGravity * path.rightY;
    const double ofGrip = std::abs(side) / std::max(sideGrip(path.surface) * supportAt(path, speed), 1e-3);
    return std::max(ofGrip, speed / maxSteerableSpeed(path));
}

double PointCar::spareGrip(const PathPoint& path, double speed) const {
    constexpr double kAlwaysLeft = 0.06; // Squared share of the grip: the driver never corners with all of it.
    const double left = std::sqrt(std::max(1.0 - squared(sideGripUsed(path, speed)), kAlwaysLeft));
    return left * spec_.forwardGrip * tractionOn(path.surface).grip * std::max(supportAt(path, speed), 0.0);
}

} // namespace camber
