#include "game/physics/steering.hpp"

#include <algorithm>

namespace camber {

SteeringRange aidedSteering(const Chassis& chassis) {
    const CarSpec& spec = chassis.spec();
    const RigidBody& body = chassis.body;
    const double lock = glm::radians(spec.wheels.steeringLock);
    const double speed = glm::dot(body.velocity, body.forward());
    if (speed < 1.0) {
        return {0.0, lock};
    }
    // Banking adds load, and lets gravity help.
    const GripCurve& front = spec.frontTyres.sideways;
    const double support = std::max(kGravity, chassis.load() * body.inverseMass());
    const double cornering = front.peak * chassis.surfaceGrip() * support + kGravity * std::abs(body.right().y);
    constexpr double kUndersteer = 0.5; // At the limit, the front slips this share of its peak more than the back.
    const double reach = spec.wheels.wheelbase * cornering / squared(speed) + kUndersteer * front.peakSlip;

    const double tailSlip = glm::dot(body.velocityAt(body.axes()[2] * chassis.restingHubs[2].z), body.right()) / speed;
    const double gripping = 0.6 * spec.backTyres.sideways.peakSlip;
    constexpr double kCounterSteer = 1.4; // Over 1, the front gives up grip as the tail does.
    const double slide = kCounterSteer * (tailSlip - std::clamp(tailSlip, -gripping, gripping));
    return {std::clamp(slide, -lock, lock), std::min(reach, lock)};
}

double easedSteer(double steer, double wanted) {
    constexpr double kTurnIn = 5.0 * kTimeStep;
    constexpr double kLetGo = 10.0 * kTimeStep;
    const double most = (wanted - steer) * steer < 0.0 ? kLetGo : kTurnIn;
    return steer + std::clamp(wanted - steer, -most, most);
}

void turnFrontWheels(Chassis& chassis, double angle) {
    const WheelSpec& wheels = chassis.spec().wheels;
    const double spread = std::clamp(0.5 * angle * wheels.track / wheels.wheelbase, -0.25, 0.25);
    chassis.state.wheels[0].steerAngle = angle / (1.0 + spread);
    chassis.state.wheels[1].steerAngle = angle / (1.0 - spread);
}

} // namespace camber
