#pragma once

#include "game/race/driven_point.hpp"
#include "game/race/race_settings.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace camber {

/// What to race with.
struct DriveOptions {
    std::filesystem::path car = {}; ///< A car file; empty is the default car.
    Handling handling = Handling::Sim;
    std::optional<Drive> drive = {}; ///< Overrules the car's own driven wheels.
    bool aids = true;
    int players = 1;
    bool robot = false;                       ///< The robot has the last player's car.
    double leadMetres = 50.0;                 ///< The lead that wins a point.
    int pointsToWin = 5;                      ///< The points that win the match.
    std::optional<double> startDistance = {}; ///< m along the centre line, in place of the grid.
    bool countdown = true;
    std::filesystem::path lapFolder = {}; ///< Where best laps are kept; empty keeps none.
    std::optional<RaceMode> mode = {};    ///< By default one player races the clock, and two fight a duel.
    int opponents = 0;                    ///< Further robots, whose cars come after the players'.
    int laps = 0;                         ///< 0 goes on for ever.
    std::vector<std::size_t> via = {};    ///< Into Track::branches: those that the robots take on each lap.
    double skill = 0.5;                   ///< Of the best robot in RaceMode::Laps; see Entrant.
    /// Car files, which the opponents take in turn. With none, they have the players' car.
    std::vector<std::filesystem::path> opponentCars = {};
    std::shared_ptr<LineBook> lines = {}; ///< As in RaceSettings.
};

/// What the first player's car did lately.
struct DriveRecord {
    std::vector<std::vector<DrivenPoint>> lines = {}; ///< A new one begins wherever the car was put back.
    std::vector<DrivenPoint> falls = {};              ///< Where it last touched the road before each fall.
};

} // namespace camber
