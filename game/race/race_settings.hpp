#pragma once

#include "game/physics/car_spec.hpp"
#include "game/race/race_mode.hpp"
#include "game/race/recorded_lap.hpp"

namespace camber {

class LineBook;

struct Entrant {
    CarSetup car = {};
    bool robot = false;
    double pace = 1.0; ///< The share of its planned speed that a robot drives at.
    /// From 0, a beginner, to 1, the car's limit: a robot that races. With none it drives with care, and passes no one.
    std::optional<double> skill = {};
};

/// A start other than at rest on the grid. What is left out is the grid's, or the road's direction at the place.
struct FreeStart {
    std::optional<Vec3> place = {};     ///< m from Track::origin: the middle of the car's footprint.
    std::optional<double> heading = {}; ///< Degrees.
    Vec3 velocity = {0.0, 0.0, 0.0};    ///< m/s
};

struct RaceSettings {
    RaceMode mode = RaceMode::TimeTrial;
    std::vector<Entrant> entrants = {};
    double countdownSeconds = 3.0;
    /// m along the road. The grid moves back from there as far as a safe start needs. None: the track's own grid.
    std::optional<double> startAt = {};
    FreeStart firstCar = {};

    int laps = 0;                            ///< For rules that count laps; 0 is for ever. An open track is one.
    std::optional<RecordedLap> bestLap = {}; ///< The first car's ghost, until it is beaten.

    double leadMetres = 50.0; ///< That wins a point in a duel.
    int pointsToWin = 5;

    /// Into Track::branches: those that the robots take on each lap. They also take any short cut that is quicker.
    std::vector<std::size_t> via = {};
    /// For each car, its slot on the grid, from 0. Left empty, the cars stand in their own order.
    std::vector<std::size_t> gridOrder = {};
    /// Race::lines() of an earlier race with the same track and cars, which saves finding them again.
    std::shared_ptr<LineBook> lines = {};
};

} // namespace camber
