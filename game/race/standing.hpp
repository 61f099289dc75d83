#pragma once

#include "course/road_place.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace camber {

enum class RacePhase : std::uint8_t {
    Countdown, ///< The cars are held on the grid: at the start, and briefly after each point.
    Racing,
    PointScored, ///< The cars roll on for a moment while lastPoint() is shown.
    Finished,
};

/// How one car is doing.
struct Standing {
    RoadPlace place = {};          ///< On the lap, or on a branch: see Track::roadAt().
    double progress = 0.0;         ///< m driven past the start line, all laps together; negative behind it.
    std::vector<double> laps = {}; ///< Seconds for each lap done.
    double lapSeconds = 0.0;       ///< Of the lap being driven.
    double topSpeed = 0.0;         ///< m/s
    int falls = 0;                 ///< Times that it fell or lay stuck.
    int placings = 0;              ///< Grows whenever the car is set down, so that a camera knows to cut.
    int points = 0;
    bool wrongWay = false;
    bool falling = false; ///< It has dropped off the road, and has not yet been put back or landed.
    bool finished = false;

    // On land.
    bool offRoad = false; ///< All its wheels have left the road for the land, and none is back yet.
    int timesOffRoad = 0;
    bool lapValid = true;             ///< The lap being driven has no cut in it.
    std::vector<bool> validLaps = {}; ///< The same, for each of `laps`.
    double metresCut = 0.0;           ///< Saved by cuts since the cars lined up, the one that it is making included.

    double lapDistance = 0.0; ///< m from the lap's first corner to the car, or to the point that a branch stands for.
    std::vector<double> sectors = {};                 ///< Seconds for each sector done of the lap being driven.
    std::vector<std::vector<double>> lapSectors = {}; ///< The same, for each of `laps`. They sum to its time.
    std::vector<std::size_t> branches = {};           ///< Into Track::branches: those entered on the lap being driven.
    std::vector<std::vector<std::size_t>> lapBranches = {}; ///< The same, for each of `laps`.
    std::optional<double> speedLimit = {};                  ///< m/s, while the limiter holds it in a pit lane.

    /// Of the valid laps.
    [[nodiscard]] std::optional<double> bestLapSeconds() const;
    /// m: `progress`, less what was cut.
    [[nodiscard]] double fairProgress() const { return progress - metresCut; }
};

enum class IncidentKind : std::uint8_t {
    Fell,
    Strayed, ///< It came down on, or drove onto, another part of the road.
    Stuck,
    RolledOver, ///< It lies on its side or its roof.
    GaveUp,     ///< Its driver asked to be put back.
    Lost,       ///< It is far out on the land.
};

struct Incident {
    IncidentKind kind = IncidentKind::Fell;
    RoadPlace place = {}; ///< Where it last had all its wheels on the road.
    double speed = 0.0;   ///< m/s there.
};

enum class PointReason : std::uint8_t {
    Lead,     ///< The winner got far enough ahead.
    Fall,     ///< The other fell, lay stuck or asked to be put back.
    Finish,   ///< The winner reached an open track's finish first.
    BothFell, ///< Nobody scores.
};

struct Point {
    std::optional<std::size_t> winner = {};
    PointReason reason = PointReason::Lead;
};

} // namespace camber
