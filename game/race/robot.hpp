#pragma once

#include "game/race/robot_controls.hpp"
#include "game/race/traffic.hpp"
#include "game/race/way_back.hpp"

namespace camber {

/// Drives a car along its plan, with the same controls as a player.
class Robot {
public:
    /// The world and the setup must outlive it.
    Robot(const CollisionWorld& world, const CarSetup& setup);

    /// Takes over a car that has been set down, to drive it at a share of the planned speed.
    void start(const Rival& self, double pace);

    /// cars[self] is its own.
    [[nodiscard]] Controls drive(const Chassis& chassis, std::span<const Rival> cars, std::size_t self);

private:
    [[nodiscard]] Controls race(const Chassis& chassis, std::span<const Rival> cars, std::size_t self);
    void findPlace(const Vec3& position);
    /// A value of the line, `ahead` metres on from the car.
    template <typename Read>
    [[nodiscard]] double lookAhead(Read value, double ahead) const;
    void changeLane(const Room& room, double speed);
    [[nodiscard]] double curvatureWanted(const Chassis& chassis) const;
    /// `limit` is what the traffic and its own steering allow, in m/s.
    [[nodiscard]] double speedWanted(double ahead, double limit) const;

    const CollisionWorld& world_;
    const Track& track_;
    PointCar car_;
    Route route_;
    double pace_ = 1.0;
    long here_ = 0;          ///< The station at or behind the car.
    double along_ = 0.0;     ///< m past it.
    double shift_ = 0.0;     ///< m to the right of the racing line, to keep clear of others.
    double shiftRate_ = 0.0; ///< m/s
    std::optional<WayBack> wayBack_;
};

} // namespace camber
