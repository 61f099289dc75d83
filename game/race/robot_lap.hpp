#pragma once

#include "game/physics/car_spec.hpp"
#include "game/race/lap_problem.hpp"
#include "trackformat/track.hpp"

#include <functional>
#include <memory>

namespace camber {

struct RobotLap {
    std::optional<double> seconds = {};     ///< From a standing start, if it got round.
    std::optional<LapProblem> problem = {}; ///< If it did not. Neither is set if it was cancelled.
    double topSpeed = 0.0;                  ///< m/s
};

/// Has the robot drive one lap, up to its first fall. Any thread may call it; `cancelled` is asked often.
/// Throws Error if the road has no room for a car.
[[nodiscard]] RobotLap driveRobotLap(std::shared_ptr<const Track> track, const CarSetup& car,
                                     const std::function<bool()>& cancelled = {});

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
    std::vector<LapProblem> problems = {}; ///< See expectedProblems().
};

[[nodiscard]] RobotForecast forecastRobotLap(const Track& track, const CarSetup& car);

} // namespace camber
