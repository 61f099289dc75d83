#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace camber {

/// How one car is doing.
struct Standing {
    double distance = 0.0;         ///< m along the centre line from the road's first row.
    double progress = 0.0;         ///< m driven past the start line, all laps together; negative behind it.
    std::vector<double> laps = {}; ///< Seconds for each lap done.
    double lapSeconds = 0.0;       ///< Of the lap being driven.
    double topSpeed = 0.0;         ///< m/s
    int falls = 0;                 ///< Times that it fell or lay stuck.
    int placings = 0;              ///< Grows whenever the car is set down, so that a camera knows to cut.
    int points = 0;
    bool wrongWay = false;
    bool finished = false;
};

enum class MishapKind : std::uint8_t {
    Fell,
    Strayed, ///< It came down on, or drove onto, another part of the road.
    Stuck,
    GaveUp, ///< Its driver asked to be put back.
};

struct Mishap {
    MishapKind kind = MishapKind::Fell;
    double distance = 0.0; ///< m along the centre line, where it last had all its wheels on the road.
    double speed = 0.0;    ///< m/s there.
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
