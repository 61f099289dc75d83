#include "game/physics/sprung_model.hpp"

#include "game/physics/steering.hpp"

namespace camber {

void SprungModel::settle(Chassis& chassis, const Road& road) {
    drivetrain_.reset(chassis.spec(), glm::dot(chassis.body.velocity, chassis.body.forward()), chassis.state);
    Suspension::feelRoad(chassis, road);
}

void SprungModel::move(Chassis& chassis, const Road& road) {
    chassis.body.setPose(chassis.body.nextPose());
    Suspension::feelRoad(chassis, road);
    chassis.judgeDrift();
}

double SprungModel::steer(Chassis& chassis, const Controls& controls) {
    double& steering = chassis.state.steering;
    steering = chassis.setup.aids ? easedSteer(steering, controls.steer) : controls.steer;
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
