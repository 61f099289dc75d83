#include "game/physics/sprung_model.hpp"

#include "game/physics/steering.hpp"

namespace camber {

void SprungModel::settle(Chassis& chassis, const CollisionWorld& world) {
    drivetrain_.reset(chassis.spec(), glm::dot(chassis.body.velocity, chassis.body.forward()), chassis.state);
    Suspension::castWheels(chassis, world);
}

void SprungModel::move(Chassis& chassis, const CollisionWorld& world) {
    chassis.body.setPose(chassis.body.nextPose());
    Suspension::castWheels(chassis, world);
    chassis.updateDrifting();
}

double SprungModel::steer(Chassis& chassis, const Controls& controls) {
    double& steering = chassis.state.steering;
    steering = chassis.setup.aids && !controls.directSteering ? easedSteer(steering, controls.steer) : controls.steer;
    return steering;
}

DriveDemand SprungModel::runEngine(Chassis& chassis, const Controls& controls) {
    const double speed = glm::dot(chassis.body.velocity, chassis.body.forward());
    return drivetrain_.update(chassis.spec(), controls, speed, chassis.state);
}

void SprungModel::carry(Chassis& chassis) const {
    suspension_.carry(chassis);
}

} // namespace camber
