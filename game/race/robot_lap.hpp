#pragma once

#include "game/physics/car_spec.hpp"
#include "game/race/standing.hpp"
#include "trackformat/track.hpp"

#include <functional>
#include <memory>

namespace camber {

/// Where a lap goes wrong, and why.
struct Trouble {
    double distance = 0.0;           ///< m along the centre line.
    std::size_t span = 0;            ///< Into Track::spans.
    Vec3 position = {0.0, 0.0, 0.0}; ///< m, from Track::origin.
    std::string reason = {};         ///< "what is wrong; what to do", without the place.
};

struct RobotLap {
    std::optional<double> seconds = {};  ///< From a standing start, if it got round.
    std::optional<Trouble> trouble = {}; ///< If it did not. Neither is set if it was cancelled.
    double topSpeed = 0.0;               ///< m/s
};

/// Has the robot drive one lap, up to its first fall. Any thread may call it; `cancelled` is asked often.
/// Throws Error if the road has no room for a car.
[[nodiscard]] RobotLap driveRobotLap(std::shared_ptr<const Track> track, const CarSetup& car,
                                     const std::function<bool()>& cancelled = {});

/// Why a robot came to grief.
[[nodiscard]] Trouble explain(const Mishap& mishap, const Track& track, const CarSetup& car);

/// A jump at the robot's speed.
struct Flight {
    std::size_t span = 0; ///< The gap's first, in Track::spans.
    double speed = 0.0;   ///< m/s at the lip.
    bool clears = false;
    std::vector<Vec3> path = {}; ///< m, from Track::origin: from the lip to the landing, or to well below it.
};

/// What the robot means to do, worked out without driving.
struct RobotForecast {
    std::vector<double> rowSpeeds = {}; ///< m/s at each of the track's rows.
    std::vector<Flight> flights = {};
    std::vector<Trouble> troubles = {}; ///< Where it expects to fail, in driving order.
};

[[nodiscard]] RobotForecast forecastRobotLap(const Track& track, const CarSetup& car);

/// The first gap, or road on its side or upside down, if the track has any: `drifter` cannot drive those.
[[nodiscard]] std::optional<Trouble> findStunt(const Track& track);

} // namespace camber
