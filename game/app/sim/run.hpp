#pragma once

#include "game/app/sim/command_line.hpp"
#include "game/race/lap_problem.hpp"

namespace camber {

struct SimResult {
    bool finished = false; ///< Every robot did its laps, or the script did one.
    double seconds = 0.0;
    std::uint64_t stateHash = 0;
    std::vector<Standing> cars = {};
    /// The first thing that went wrong for a robot. Its position is in the layout's coordinates.
    std::optional<LapProblem> problem = {};
    std::vector<std::size_t> positions = {}; ///< For each car, from 1.
    std::vector<std::string> branchNames = {};
    std::vector<int> contacts = {}; ///< For each car, with other cars.
};

/// Reads the files, prints their warnings, drives, and saves the telemetry. Throws Error.
[[nodiscard]] SimResult runSim(const SimRequest& request);

} // namespace camber
