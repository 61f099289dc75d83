#include "game/physics/car.hpp"

#include <algorithm>
#include <numbers>

namespace camber {

void Car::place(const CollisionWorld& world, const Placement& placement) {
    RigidBody& body = chassis_.body;
    const Pose& footprint = placement.footprint;
    body.setPose({footprint.toWorld(-chassis_.spec().footprint()), footprint.orientation});
    body.velocity = placement.velocity;
    body.angularVelocity = Vec3(0.0);
    chassis_.state = {};
    chassis_.parkingRate.reset();
    for (WheelState& wheel : chassis_.state.wheels) {
        wheel.spinRate = glm::dot(body.velocity, body.forward()) / chassis_.spec().wheels.radius;
    }
    switch (chassis_.setup.handling) {
    case Handling::Sim:
        model_.emplace<SimModel>(chassis_);
        break;
    case Handling::Arcade:
        model_.emplace<ArcadeModel>(chassis_);
        break;
    case Handling::Drifter:
        model_.emplace<DrifterModel>();
        break;
    }
    std::visit([&](auto& model) { model.settle(chassis_, world); }, model_);
    publishBody();
}

void Car::drive(const Controls& controls) {
    const Controls held = {std::clamp(controls.throttle, 0.0, 1.0),
                           std::clamp(controls.brake, 0.0, 1.0),
                           std::clamp(controls.steer, -1.0, 1.0),
                           std::clamp(controls.handbrake, 0.0, 1.0),
                           controls.directSteering,
                           chassis_.setup.handling == Handling::Sim ? controls.shifts : std::nullopt};
    chassis_.state.forces = {};
    std::visit([&](auto& model) { model.drive(chassis_, held); }, model_);
}

void Car::move(const CollisionWorld& world) {
    std::visit([&](auto& model) { model.move(chassis_, world); }, model_);
    for (WheelState& wheel : chassis_.state.wheels) {
        wheel.spinAngle += wheel.spinRate * kTimeStep;
        if (std::abs(wheel.spinAngle) > std::numbers::pi) {
            wheel.spinAngle = std::remainder(wheel.spinAngle, 2.0 * std::numbers::pi);
        }
    }
    publishBody();
}

void Car::publishBody() {
    chassis_.state.pose = chassis_.body.pose();
    chassis_.state.velocity = chassis_.body.velocity;
    chassis_.state.angularVelocity = chassis_.body.angularVelocity;
}

} // namespace camber
