// What a game needs to hold a race on a track, as plain data. Positions are in metres from Track::origin.
#pragma once

#include <glm/vec3.hpp>

#include <vector>

namespace camber {

/// A point on the road's surface, and the way that a car faces there.
struct RaceMark {
    glm::vec3 position = {};
    glm::vec3 forward = {0.0F, 0.0F, -1.0F};
    glm::vec3 up = {0.0F, 1.0F, 0.0F};
};

struct TimingGate {
    RaceMark middle = {};
    glm::vec3 left = {}; ///< Beyond the road's edge, and beyond a branch that runs beside it.
    glm::vec3 right = {};
};

struct LinePoint {
    RaceMark mark = {};
    double distance = 0.0;  ///< m along the line.
    double speed = 0.0;     ///< m/s
    double curvature = 0.0; ///< 1/m to the right.
    double roomLeft = 0.0;  ///< m to the road's edge.
    double roomRight = 0.0; ///< m
};

/// Evenly spaced. A closed one starts on the start line, and does not repeat its first point.
struct DrivingLine {
    std::vector<LinePoint> points = {};
    bool closed = false;
    double length = 0.0; ///< m
};

struct RaceMarks {
    std::vector<RaceMark> grid = {};     ///< From pole. Empty if no car can stand anywhere.
    std::vector<RaceMark> pitBoxes = {}; ///< Empty without a pit lane.
    RaceMark runUp = {};                 ///< Where a car sets off for a timed lap.
    std::vector<TimingGate> gates = {};  ///< The start, each further timing line and, on a stage, the finish.
    DrivingLine racingLine = {};
    DrivingLine pitLine = {}; ///< From the lap, past the boxes (or else the grid) and back to the lap.
};

} // namespace camber
