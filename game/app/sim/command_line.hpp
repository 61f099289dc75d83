#pragma once

#include "game/physics/car_spec.hpp"

namespace camber {

/// What camber-sim was asked to do. Empty paths were not given.
struct SimRequest {
    std::string track;
    std::string car;
    Handling handling = Handling::Sim;
    std::optional<Drive> drive;
    bool noAids = false;

    std::size_t cars = 1;
    int laps = 1;
    std::vector<std::string> via; ///< Names of branches.
    std::vector<double> skills;   ///< From pole backward; the last serves for the rest.
    std::string inputs;
    std::optional<double> seconds;

    std::optional<Vec3> place; ///< In the layout's coordinates.
    std::optional<double> heading;
    std::optional<Vec3> velocity;

    std::string telemetry;
    bool json = false;
};

/// Throws EarlyExit.
[[nodiscard]] SimRequest parseSimCommandLine(int count, const char* const* arguments);

} // namespace camber
