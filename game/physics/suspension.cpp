#include "game/physics/suspension.hpp"

#include "game/physics/contact.hpp"

#include <algorithm>

namespace camber {

Suspension::Suspension(const Chassis& chassis) : damper_(chassis.spec().wheels.damper) {
    const BodySpec& body = chassis.spec().body;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        fullForce_[i] = body.mass * kGravity * (isFrontWheel(i) ? body.frontShare : 1.0 - body.frontShare);
        // Any stronger, and four dampers would more than stop the body in one time step, and shake it.
        const double response = chassis.body.response(chassis.restingHubs[i], chassis.body.up());
        damper_ = std::min(damper_, 0.4 / (response * kTimeStep));
    }
}

void Suspension::castWheels(Chassis& chassis, const CollisionWorld& world) {
    const double half = 0.5 * chassis.spec().wheels.travel;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        const double lift = chassis.castWheel(world, i, half, half);
        WheelState& wheel = chassis.state.wheels[i];
        wheel.compression = 0.5 + 0.5 * lift / half;
        wheel.hub = chassis.restingHubs[i] + Vec3(0.0, lift, 0.0);
    }
}

void Suspension::carry(Chassis& chassis) const {
    RigidBody& body = chassis.body;
    const Vec3 drag = -chassis.dragShare * chassis.spec().dragFactor() * glm::length(body.velocity) * body.velocity;
    pushSprings(chassis);
    chassis.apply(&Forces::friction, drag);
    chassis.apply(&Forces::gravity, {0.0, -kGravity * body.mass(), 0.0});
    if (const double boost = chassis.boost(); boost > 0.0) {
        chassis.apply(&Forces::acceleration, flattened(body.forward(), chassis.groundNormal()) * boost * body.mass());
    }
    if (const double ploughing = chassis.ploughing(); ploughing > 0.0) {
        chassis.apply(&Forces::friction, flattened(body.velocity, chassis.groundNormal()) * (-ploughing * body.mass()));
    }
    holdOnBumpStops(chassis);
}

void Suspension::pushSprings(Chassis& chassis) const {
    std::array<WheelState, kWheelCount>& wheels = chassis.state.wheels;
    Vec3 force(0.0);
    Vec3 torque(0.0);
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        WheelState& wheel = wheels[i];
        wheel.load = 0.0;
        if (wheel.grounded) {
            const double own = std::min(wheel.compression, 1.0);
            const WheelState& opposite = wheels[i ^ 1U];
            const double twist = opposite.grounded ? own - std::min(opposite.compression, 1.0) : own;
            const Vec3 arm = chassis.armOf(wheel);
            const double rising = glm::dot(chassis.body.velocityAt(arm), wheel.normal);
            wheel.load =
                std::max(0.0, fullForce_[i] * (own + chassis.spec().wheels.antiRoll * twist) - damper_ * rising);
            force += wheel.normal * wheel.load;
            torque += glm::cross(arm, wheel.normal) * wheel.load;
        }
    }
    chassis.apply(&Forces::normal, force);
    chassis.body.angularVelocity += chassis.body.spinFrom(torque * kTimeStep);
}

void Suspension::holdOnBumpStops(Chassis& chassis) {
    const auto stopOf = [&](const WheelState& wheel) {
        return Contact{.body = &chassis.body,
                       .arm = chassis.armOf(wheel),
                       .normal = wheel.normal,
                       .gap = (1.0 - wheel.compression) * chassis.spec().wheels.travel};
    };
    const auto reachesStop = [&](const WheelState& wheel) {
        const Contact stop = stopOf(wheel);
        const double closing = -glm::dot(chassis.body.velocityAt(stop.arm), stop.normal);
        return wheel.grounded && stop.gap < std::max(closing, 0.0) * kTimeStep;
    };
    std::array<WheelState, kWheelCount>& wheels = chassis.state.wheels;
    if (std::none_of(wheels.begin(), wheels.end(), reachesStop)) {
        return;
    }
    std::array<Contact, kWheelCount> stops;
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        stops[i] = stopOf(wheels[i]);
        stops[i].gap = wheels[i].grounded ? stops[i].gap : std::numeric_limits<double>::infinity();
    }
    solveContacts(stops);
    easeApart(stops);
    for (std::size_t i = 0; i < kWheelCount; ++i) {
        wheels[i].load += stops[i].impulse / kTimeStep;
        chassis.state.forces.normal += stops[i].normal * (stops[i].impulse / kTimeStep);
    }
}

} // namespace camber
