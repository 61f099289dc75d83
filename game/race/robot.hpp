#pragma once

#include "game/race/navigator.hpp"
#include "game/race/racecraft.hpp"
#include "game/race/robot_controls.hpp"
#include "game/race/way_back.hpp"

namespace camber {

/// Drives a car along its plan, with the same controls as a player.
class Robot {
public:
    /// The world, the map, the setup and the book must outlive it. `via` is as in RaceSettings, and `skill` as in
    /// Entrant.
    Robot(const CollisionWorld& world, const BranchMap& map, const CarSetup& setup, std::span<const std::size_t> via,
          std::optional<double> skill, LineBook& book);

    /// Takes over a car that has been set down, to drive it at a share of the planned speed.
    void start(const Rival& self, double pace);

    /// cars[self] is its own.
    [[nodiscard]] Controls drive(const Chassis& chassis, std::span<const Rival> cars, std::size_t self);

    [[nodiscard]] Lane lane() const { return lane_; }
    /// Laps a second, as it plans them. None without a skill.
    [[nodiscard]] std::optional<double> lapRate() const { return lapRate_; }

private:
    struct LineError {
        double astray = 0.0; ///< m to the right of where it means to be.
        double askew = 0.0;  ///< Radians by which its course is to the right of the line's.
    };

    [[nodiscard]] const Route& route() const { return navigator_.lines()[indexOf(lane_)]; }
    /// Takes up the route from where the car is. From here on, places are measured along the route.
    void joinRoute(const Rival& self);
    [[nodiscard]] Controls race(const Chassis& chassis, std::span<const Rival> cars, std::size_t self);
    void findPlace(const Vec3& position);
    /// A value of the line, `ahead` metres on from the car.
    template <typename Read>
    [[nodiscard]] double lookAhead(Read value, double ahead) const;
    /// Takes up another line, from where the car is and the way that it is going.
    void takeLane(Lane lane, double speed);
    void changeLane(const Room& room, double speed);
    [[nodiscard]] LineError lineErrorOf(const Chassis& chassis) const;
    [[nodiscard]] double curvatureWanted(const Chassis& chassis) const;
    /// Running wide, it has to turn tighter than the plan, and so to go slower.
    [[nodiscard]] double speedForTurning(const Chassis& chassis, double curvature) const;
    /// `limit` is what the traffic and its own steering allow, in m/s.
    [[nodiscard]] double speedWanted(double ahead, double limit) const;

    const CollisionWorld& world_;
    const BranchMap& map_;
    PointCar car_;
    Navigator navigator_;
    std::vector<Rival> rivals_; ///< Only kept for its memory.
    std::optional<Racecraft> racecraft_;
    std::optional<double> lapRate_;
    Lane lane_ = Lane::Racing;
    bool pushes_ = false; ///< It races, in a car that can be driven at its limit.
    double maxThrottle_ = 1.0;
    double pace_ = 1.0;
    long here_ = 0;          ///< The station at or behind the car.
    double along_ = 0.0;     ///< m past it.
    double shift_ = 0.0;     ///< m to the right of the racing line, to keep clear of others.
    double shiftRate_ = 0.0; ///< m/s
    int shifts_ = 0;         ///< As in Controls.
    std::optional<WayBack> wayBack_;
};

} // namespace camber
