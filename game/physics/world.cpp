#include "game/physics/world.hpp"

#include "game/physics/collision_solver.hpp"
#include "game/physics/hash.hpp"
#include "game/physics/slipstream.hpp"

#include <cassert>

namespace camber {

World::World(std::shared_ptr<const Track> track, std::span<const CarSetup> cars)
    : track_(std::move(track)), collisionWorld_(std::make_unique<CollisionWorld>(*track_)),
      cars_(cars.begin(), cars.end()), solver_(std::make_unique<CollisionSolver>(cars.size())) {
    for (Car& car : cars_) {
        car.place(*collisionWorld_, {});
    }
}

World::~World() = default;

Placement World::placementAt(const Vec3& point, double heading) const {
    constexpr double kReach = 0.5; // m, above and below.
    const Vec3 level = directionOf(heading);
    const Vec3 sky = {0.0, 1.0, 0.0};
    RayCache cache;
    RayHit hit;
    const Vec3 up = collisionWorld_->cast({point + sky * kReach, -sky, 2.0 * kReach}, cache, hit) ? hit.normal : sky;
    // The nose rises or dips within the upright plane of its bearing, which therefore stays as it was asked for.
    return {.footprint = {point, facing(glm::cross(up, glm::cross(level, sky)), up)}};
}

void World::place(std::size_t car, const Placement& placement) {
    cars_[car].place(*collisionWorld_, placement);
}

void World::park(std::size_t car, double metres) {
    constexpr double kLeastRate = 2.0; // 1/s; so that a slow car does not roll on down a hill.
    cars_[car].chassis().parkingRate = std::max(state(car).speed() / metres, kLeastRate);
}

void World::advance(std::span<const Controls> controls) {
    assert(controls.size() == cars_.size());
    if (hasSlipstreams_) {
        shelterInWakes(cars_);
    }
    for (std::size_t i = 0; i < cars_.size(); ++i) {
        Chassis& chassis = cars_[i].chassis();
        if (chassis.parkingRate) {
            chassis.body.velocity *= std::exp(-*chassis.parkingRate * kTimeStep);
        }
        cars_[i].drive(chassis.parkingRate ? Controls{.handbrake = 1.0} : controls[i]);
    }
    solver_->collide(cars_, *collisionWorld_);
    for (Car& car : cars_) {
        car.move(*collisionWorld_);
    }
}

std::size_t World::carCount() const {
    return cars_.size();
}

const Car& World::car(std::size_t car) const {
    return cars_[car];
}

const CarSetup& World::setup(std::size_t car) const {
    return cars_[car].chassis().setup;
}

const Hull& World::hull(std::size_t car) const {
    return cars_[car].chassis().hull;
}

const CarState& World::state(std::size_t car) const {
    return cars_[car].chassis().state;
}

std::span<const Collision> World::collisions() const {
    return solver_->collisions();
}

std::uint64_t World::stateHash() const {
    Hash hash;
    for (const Car& car : cars_) {
        const CarState& state = car.chassis().state;
        hash.add(state.pose, state.velocity, state.angularVelocity, state.rpm, state.gear);
        for (const WheelState& wheel : state.wheels) {
            hash.add(wheel.spinRate, wheel.spinAngle, wheel.steerAngle);
        }
    }
    return hash.value();
}

} // namespace camber
