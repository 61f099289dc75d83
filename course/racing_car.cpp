#include "course/racing_car.hpp"

namespace camber {

PointCar racingPointCar(double grip, double powerToMass, double edgeMargin) {
    static constexpr double kFirstGear = 8.0; // m/s²
    PointCarSpec spec = {.mass = 1200.0,
                         .dragFactor = 0.55,
                         .length = 4.4,
                         .edgeMargin = edgeMargin,
                         .maxCurvature = 0.25,
                         .sideGrip = grip,
                         .forwardGrip = grip,
                         .drivenShare = 0.6};
    for (const SurfaceProperties& surface : kSurfaces) {
        spec.traction.push_back({.grip = surface.grip, .braking = HUGE_VAL, .yawRate = HUGE_VAL});
    }
    spec.throttle = [powerToMass](Surface, double speed) {
        return std::min(powerToMass / std::max(speed, 1.0), kFirstGear);
    };
    return PointCar(std::move(spec));
}

} // namespace camber
