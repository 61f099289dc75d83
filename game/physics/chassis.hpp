#pragma once

#include "game/physics/car_spec.hpp"
#include "game/physics/car_state.hpp"
#include "game/physics/collision_world.hpp"
#include "game/physics/rigid_body.hpp"

namespace camber {

/// A tyre does not stand on its side: a surface whose normal is any farther from the car's up is a wall to it.
inline constexpr double kMinFootingCosine = 0.35;

/// What every handling model works on.
struct Chassis {
    explicit Chassis(const CarSetup& carSetup);

    CarSetup setup;
    Hull hull;
    std::array<Vec3, kWheelCount> restingHubs;
    RigidBody body;
    CarState state;
    std::array<RayCache, kWheelCount> rayCaches = {};
    std::array<MeshCache, kWheelCount> kerbCaches = {};
    SceneryCache sceneryCache = {}; ///< For the hull.
    double dragShare = 1.0;         ///< Of the air's drag; less in a slipstream.
    /// 1/s: the share of its speed that it loses in a second once it is parked. Other cars then pass through it.
    std::optional<double> parkingRate = {};

    [[nodiscard]] const CarSpec& spec() const { return setup.spec; }
    [[nodiscard]] Vec3 armOf(const WheelState& wheel) const { return wheel.rayEnd - body.position(); }

    /// Pushes the centre of mass for one time step, and books it as one of the six forces.
    void apply(Vec3 Forces::*kind, const Vec3& force) {
        body.push(force * kTimeStep);
        state.forces.*kind += force;
    }

    /// Casts a wheel's ray down from `above` metres over its resting hub, to `below` metres under its resting
    /// contact patch. Returns how far the ground has lifted the wheel from rest: -below, if there is none.
    double castWheel(const CollisionWorld& world, std::size_t wheel, double above, double below);

    /// The mean over the grounded wheels; 1 if there are none.
    [[nodiscard]] double surfaceGrip() const;
    /// The mean over the grounded wheels; the car's own up if there are none.
    [[nodiscard]] Vec3 groundNormal() const;
    /// m/s² from boost pads.
    [[nodiscard]] double boost() const;
    /// The share of its speed that it loses in a second, to loose ground off the road.
    [[nodiscard]] double ploughing() const;
    /// N
    [[nodiscard]] double load() const;

    /// Starts or ends a drift, by the sideways speed's share of the forward speed.
    void updateDrifting();
};

} // namespace camber
