#pragma once

#include "game/physics/arcade_model.hpp"
#include "game/physics/drifter_model.hpp"
#include "game/physics/sim_model.hpp"
#include "game/physics/world.hpp"

#include <variant>

namespace camber {

/// A chassis and the handling model that drives it. Each model has the same three functions: settle() takes up a
/// body that has just been placed, drive() changes its velocities, and move() changes its pose and finds the road.
class Car {
public:
    explicit Car(const CarSetup& setup) : chassis_(setup) {}

    void place(const CollisionWorld& world, const Placement& placement);

    /// The two halves of a time step; collisions come between them.
    void drive(const Controls& controls);
    void move(const CollisionWorld& world);

    [[nodiscard]] Chassis& chassis() { return chassis_; }
    [[nodiscard]] const Chassis& chassis() const { return chassis_; }

private:
    void publishBody();

    Chassis chassis_;
    std::variant<DrifterModel, SimModel, ArcadeModel> model_;
};

} // namespace camber
