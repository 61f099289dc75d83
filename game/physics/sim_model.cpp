#include "game/physics/sim_model.hpp"

#include "game/physics/steering.hpp"

#include <algorithm>

namespace camber {

void SimModel::drive(Chassis& chassis, const Controls& controls) {
    const CarSpec& spec = chassis.spec();
    const double lock = glm::radians(spec.wheels.steeringLock);
    const SteeringRange range = chassis.setup.aids ? aidedSteering(chassis) : SteeringRange{0.0, lock};
    turnFrontWheels(chassis, std::clamp(range.centre + steer(chassis, controls) * range.reach, -lock, lock));
    const DriveDemand demand = runEngine(chassis, controls);
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        tyres_[i].measure(chassis, i);
    }

    carry(chassis);

    const std::array<double, kWheelCount> torques = driveTorques(chassis, demand);
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        // The handbrake frees its wheels from the engine, as a driver would with the clutch.
        const double handbrake = isFrontWheel(i) ? 0.0 : controls.handbrake;
        tyres_[i].prepare(chassis, torques[i] * (1.0 - handbrake),
                          brakeTorque(chassis, i, demand) + handbrake * spec.brakes.handbrakeTorque);
    }
    // At speed the tyres are soft and hardly disturb each other. Near a standstill they are rigid.
    constexpr double kSoftAbove = 8.0; // m/s
    const int rounds = std::abs(tyres_[0].roadSpeed()) > kSoftAbove ? 1 : 6;
    for (int round = 0; round < rounds; ++round) {
        for (Tyre& tyre : tyres_) {
            tyre.solve(chassis.body);
        }
    }
    for (const Tyre& tyre : tyres_) {
        tyre.finish(chassis);
    }
}

std::array<double, kWheelCount> SimModel::driveTorques(const Chassis& chassis, const DriveDemand& demand) const {
    std::array<double, kWheelCount> torques = {};
    if (demand.torque == 0.0) {
        return torques;
    }
    const CarSpec& spec = chassis.spec();
    const double direction = std::copysign(1.0, demand.torque);
    double meanSpin = 0.0;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        meanSpin += driveShare(spec.gearbox.drive, i) * chassis.state.wheels[i].spinRate * direction;
    }
    // The differentials move torque to the wheels that lag, without changing the sum.
    const double coupling = 0.5 * spec.wheels.inertia * kTimeStepsPerSecond;
    std::array<double, kWheelCount> moved = {};
    double scale = 1.0;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        torques[i] = driveShare(spec.gearbox.drive, i) * std::abs(demand.torque);
        moved[i] = torques[i] > 0.0 ? coupling * (meanSpin - chassis.state.wheels[i].spinRate * direction) : 0.0;
        if (const double limit = spec.gearbox.differentialLock * torques[i]; std::abs(moved[i]) * scale > limit) {
            scale = limit / std::abs(moved[i]);
        }
    }
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        if (torques[i] > 0.0) {
            const double toLimit = direction * tyres_[i].torqueToSpinAt(chassis, direction * demand.spinLimit);
            double torque = std::clamp(toLimit, 0.0, torques[i] + scale * moved[i]);
            if (chassis.setup.aids) {
                torque = std::min(torque, tyres_[i].usableTorque(chassis, direction, 0.25, 1.0));
            }
            torques[i] = direction * torque;
        }
    }
    return torques;
}

double SimModel::brakeTorque(const Chassis& chassis, std::size_t wheel, const DriveDemand& demand) const {
    const CarSpec& spec = chassis.spec();
    const bool front = isFrontWheel(wheel);
    const double torque = demand.brake * (front ? spec.brakes.frontTorque : spec.brakes.backTorque) +
                          demand.engineBraking * driveShare(spec.gearbox.drive, wheel);
    constexpr double kAntiLockAbove = 1.0; // m/s
    const double speed = tyres_[wheel].roadSpeed();
    if (!chassis.setup.aids || torque == 0.0 || std::abs(speed) < kAntiLockAbove) {
        return torque;
    }
    // The back gives up its braking first, which keeps the tail in line.
    const double against = -std::copysign(1.0, speed);
    return std::min(torque, front ? tyres_[wheel].usableTorque(chassis, against, 0.7, 1.0)
                                  : tyres_[wheel].usableTorque(chassis, against, 0.05, 0.6));
}

} // namespace camber
