#pragma once

#include "game/physics/car.hpp"
#include "game/physics/contact.hpp"

namespace camber {

/// Keeps hulls out of each other and the collision world.
class CollisionSolver {
public:
    /// Takes all the memory that it will need.
    explicit CollisionSolver(std::size_t carCount);

    /// Changes the cars' velocities so that the coming move overlaps nothing.
    void collide(std::span<Car> cars, const CollisionWorld& world);

    [[nodiscard]] std::span<const Collision> collisions() const { return collisions_; }

private:
    void collideWorld(Chassis& chassis, std::size_t car, const CollisionWorld& world);
    void collideCars(std::span<Car> cars, std::size_t first, std::size_t second);
    void report(std::span<Car> cars);

    std::vector<Contact> contacts_;
    std::vector<Collision> collisions_;
    std::vector<std::size_t> contactEnds_; ///< For each collision, one past its last contact.
};

} // namespace camber
