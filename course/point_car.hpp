#pragma once

#include "course/constants.hpp"
#include "trackformat/span.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

namespace camber {

/// A point of a car's path, as the car feels it. The default is level, straight asphalt.
struct PathPoint {
    double curvature = 0.0;         ///< 1/m to the right, in the road's plane.
    double verticalCurvature = 0.0; ///< 1/m; positive in a dip or a loop, and negative over a crest.
    double upY = 1.0;               ///< The height of the road's unit normal: 0 on a wall, -1 upside down.
    double rightY = 0.0;            ///< Likewise of the driver's right: negative where the left edge is higher.
    double forwardY = 0.0;          ///< Likewise of the way ahead: the sine of the slope.
    Surface surface = Surface::Asphalt;
    bool airborne = false;
};

struct SpeedRange {
    double min = 0.0; ///< m/s; infinite if no speed will do.
    double max = 0.0; ///< m/s
};

/// How a point car fares on one surface.
struct Traction {
    double grip = 1.0;              ///< Share of the grip on asphalt.
    double rollingResistance = 0.0; ///< Share of the load.
    double slideDrag = 0.0;         ///< Share of its speed that a car that cannot fly loses in a second.
    double braking = 0.0;           ///< m/s² that the pedal asks for when pressed right down.
    double yawRate = 0.0;           ///< Radians a second that it can turn at, whatever its speed.
};

struct PointCarSpec {
    bool flies = true;                   ///< If not, it slides in the road's plane, and gravity does nothing to it.
    bool pedalsShareGrip = true;         ///< Whether the pedals have only the grip that a bend leaves.
    double mass = 1.0;                   ///< kg
    double dragFactor = 0.0;             ///< Times the speed squared, it gives the air's drag in newtons.
    double length = 0.0;                 ///< m
    double edgeMargin = 0.0;             ///< m that it keeps between its centre and the road's edge.
    double maxCurvature = 0.0;           ///< 1/m, at full lock.
    double sideGrip = 0.0;               ///< Force as a share of the load, on asphalt.
    double forwardGrip = 0.0;            ///< Likewise.
    double tippingLimit = HUGE_VAL;      ///< The side force that rolls it over, as a share of the load.
    double drivenShare = 1.0;            ///< Of the load, on the driven wheels.
    double corneringShare = 1.0;         ///< Of its side grip, that the driver uses. The rest is for corrections.
    double brakingShare = 1.0;           ///< Likewise of its brakes.
    double yawRateAtRest = 0.0;          ///< Radians a second, if that is more than Traction::yawRate.
    double yawRateFalloff = 0.0;         ///< Radians a second that this loses for each m/s.
    std::vector<Traction> traction = {}; ///< In the order of Surface.
    /// m/s² that the throttle asks for when pressed right down, at a speed in m/s.
    std::function<double(Surface, double)> throttle = {};
    /// The share of its braking that it gives up at the limit of cornering, since the front tyres run out first.
    double trailCaution = 0.0;
};

/// A car as a point with so much grip, power and braking. The robot plans with one, and the checks judge with one.
class PointCar {
public:
    explicit PointCar(PointCarSpec spec);

    [[nodiscard]] const PointCarSpec& spec() const { return spec_; }
    [[nodiscard]] bool flies() const { return spec_.flies; }
    [[nodiscard]] double topSpeed() const { return topSpeed_; } ///< m/s, on a level road.

    /// The side force that its driver counts on, as a share of the load.
    [[nodiscard]] double sideGrip(Surface surface) const { return sideGrips_[static_cast<std::size_t>(surface)]; }

    /// The speeds at which it stays on its path.
    [[nodiscard]] SpeedRange holds(const PathPoint& path) const;

    /// m/s² along the path with no pedal pressed: slope, drag and boost.
    [[nodiscard]] double coasting(const PathPoint& path, double speed) const;
    /// m/s² that the throttle can add to that, and the brakes take off, with the grip that the bend leaves.
    [[nodiscard]] double driving(const PathPoint& path, double speed) const;
    [[nodiscard]] double braking(const PathPoint& path, double speed) const;

    /// m/s² that each pedal asks for when pressed right down.
    [[nodiscard]] double fullThrottle(Surface surface, double speed) const { return spec_.throttle(surface, speed); }
    [[nodiscard]] double fullBrake(Surface surface) const { return tractionOn(surface).braking; }

private:
    [[nodiscard]] const Traction& tractionOn(Surface surface) const {
        return spec_.traction[static_cast<std::size_t>(surface)];
    }
    /// The share of its side grip that the path takes at a speed.
    [[nodiscard]] double sideGripUsed(const PathPoint& path, double speed) const;
    [[nodiscard]] double spareGrip(const PathPoint& path, double speed) const;
    [[nodiscard]] double maxSteerableSpeed(const PathPoint& path) const;

    PointCarSpec spec_;
    std::vector<double> sideGrips_; ///< In the order of Surface.
    double topSpeed_ = 0.0;
};

/// m/s. No plan asks for less, since a car creeps round what it cannot take at speed.
inline constexpr double kCrawlSpeed = 3.0;

/// m/s after so many metres of a steady acceleration in m/s²; 0 if it stops sooner.
[[nodiscard]] inline double speedAfter(double speed, double acceleration, double metres) {
    return std::sqrt(std::max(0.0, speed * speed + 2.0 * acceleration * metres));
}

} // namespace camber
