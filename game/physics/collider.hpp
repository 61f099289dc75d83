#pragma once

#include "game/physics/car.hpp"
#include "game/physics/contact.hpp"

namespace camber {

/// Keeps hulls out of each other, the road and its walls.
class Collider {
public:
    /// Takes all the memory that it will need.
    explicit Collider(std::size_t carCount);

    /// Changes the cars' velocities so that the coming move overlaps nothing.
    void collide(std::span<Car> cars, const Road& road);

    [[nodiscard]] std::span<const Collision> collisions() const { return collisions_; }

private:
    void meetRoad(Chassis& chassis, std::size_t car, const Road& road);
    void meetCars(std::span<Car> cars, std::size_t first, std::size_t second);
    void report(std::span<Car> cars);

    std::vector<Contact> contacts_;
    std::vector<Collision> collisions_;
    std::vector<std::size_t> contactEnds_; ///< For each collision, one past its last contact.
};

} // namespace camber
