#pragma once

#include "game/physics/car_spec.hpp"
#include "game/race/route.hpp"

namespace camber {

struct SpeedRange {
    double least = 0.0; ///< m/s; infinite if no speed will do.
    double most = 0.0;  ///< m/s
};

/// The car as the robot thinks of it: a point with so much grip, power and braking, and something in hand.
class PointCar {
public:
    /// The setup must outlive it.
    explicit PointCar(const CarSetup& setup);

    [[nodiscard]] const CarSpec& spec() const { return setup_.spec; }
    [[nodiscard]] bool flies() const { return setup_.handling != Handling::Drifter; }
    [[nodiscard]] double topSpeed() const { return topSpeed_; } ///< m/s, on a level road.
    [[nodiscard]] double edgeMargin() const;                    ///< m from its centre to the road's edge.

    [[nodiscard]] double tightestTurning() const; ///< 1/m, at full lock.

    /// The speeds at which it stays on the line at a station.
    [[nodiscard]] SpeedRange holds(const Station& station) const;

    /// m/s² along the line with no pedal pressed: slope, drag and boost.
    [[nodiscard]] double coasting(const Station& station, double speed) const;
    /// m/s² that the throttle can add to that, and the brakes take off, with the grip that the bend leaves.
    [[nodiscard]] double driving(const Station& station, double speed) const;
    [[nodiscard]] double braking(const Station& station, double speed) const;

    /// m/s² that each pedal asks for when pressed right down.
    [[nodiscard]] double fullThrottle(Surface surface, double speed) const;
    [[nodiscard]] double fullBrake(Surface surface) const;

    /// The share of its side grip that the line takes at a speed.
    [[nodiscard]] double effort(const Station& station, double speed) const;

private:
    [[nodiscard]] double caution() const;
    [[nodiscard]] double sideGrip(const Station& station) const;
    [[nodiscard]] double spareGrip(const Station& station, double speed) const;
    [[nodiscard]] double steerable(const Station& station) const;

    const CarSetup& setup_;
    double topSpeed_ = 0.0;
};

} // namespace camber
