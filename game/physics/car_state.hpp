#pragma once

#include "game/physics/constants.hpp"
#include "game/physics/pose.hpp"
#include "game/physics/ray.hpp"

namespace camber {

/// What acted on a car in the last time step, in newtons. The sum is its mass times its acceleration.
struct Forces {
    Vec3 acceleration = {0.0, 0.0, 0.0}; ///< The drive, and boost pads.
    Vec3 friction = {0.0, 0.0, 0.0};     ///< Brakes, rolling and air.
    Vec3 gravity = {0.0, 0.0, 0.0};
    Vec3 normal = {0.0, 0.0, 0.0};    ///< The suspension.
    Vec3 collision = {0.0, 0.0, 0.0}; ///< The hull, against cars, walls and the road.
    Vec3 turning = {0.0, 0.0, 0.0};   ///< The tyres' side force.

    [[nodiscard]] Vec3 sum() const { return acceleration + friction + gravity + normal + collision + turning; }
};

struct WheelState {
    Vec3 hub = {0.0, 0.0, 0.0}; ///< m, in the car's frame. It rises from CarSpec::restingHub() as the spring gives.
    double steerAngle = 0.0;    ///< Radians; positive to the right.
    double spinAngle = 0.0;     ///< Radians rolled forwards, from -π to π.
    double spinRate = 0.0;      ///< Radians a second; positive forwards.
    double compression = 0.0;   ///< 0 hanging, 0.5 at rest, 1 on the bump stop.
    double load = 0.0;          ///< N

    Vec3 rayStart = {0.0, 0.0, 0.0};
    Vec3 rayEnd = {0.0, 0.0, 0.0};      ///< While grounded, it is the contact patch: where a mark is left.
    bool grounded = false;              ///< It stands on something, road or not.
    Vec3 normal = {0.0, 1.0, 0.0};      ///< The ground's, while grounded.
    Surface surface = Surface::Asphalt; ///< Boost if the ray passed through a pad.
    std::optional<RoadStep> road = {};  ///< Where it stands, if that is on a road.
    double skid = 0.0;                  ///< 0 gripping, to 1 sliding hard. Above 0 the tyre leaves a mark.
    bool onKerb = false;                ///< It stands on a ribbed kerb.

    /// The wheel, steered and spun, in the car's frame. Its axle is its x axis.
    [[nodiscard]] Pose pose() const;
};

/// All that there is to show of a car at one moment.
struct CarState {
    Pose pose = {};                         ///< Of the centre of mass.
    Vec3 velocity = {0.0, 0.0, 0.0};        ///< m/s
    Vec3 angularVelocity = {0.0, 0.0, 0.0}; ///< Radians a second, about the world's axes.
    std::array<WheelState, kWheelCount> wheels = {};
    Forces forces = {};
    double steering = 0.0; ///< Where the steering wheel is, from -1 (left) to 1.
    double rpm = 0.0;
    int gear = 1;            ///< From 1; -1 is reverse.
    double engineLoad = 0.0; ///< 0 to 1: the throttle that reaches the engine.
    bool drifting = false;
    bool tippedOff = false; ///< A drifter that has lost its footing for good.

    [[nodiscard]] double speed() const { return glm::length(velocity); }                     ///< m/s
    [[nodiscard]] double forwardSpeed() const { return glm::dot(velocity, pose.forward()); } ///< m/s
    [[nodiscard]] int wheelsGrounded() const;
    [[nodiscard]] int wheelsOnRoad() const;
    /// Under most wheels, and in a tie the foremost's. None in the air.
    [[nodiscard]] std::optional<Surface> surface() const;
    /// Under the first wheel that is on a road, if any is.
    [[nodiscard]] std::optional<RoadStep> roadStep() const;
    /// Under the first wheel that is on this road, if any is.
    [[nodiscard]] std::optional<RoadStep> stepOn(std::size_t road) const;
};

/// For drawing between two time steps: poses and wheels are blended, and the rest is `to`'s.
[[nodiscard]] CarState between(const CarState& from, const CarState& to, double share);

} // namespace camber
