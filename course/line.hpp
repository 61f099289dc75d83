#pragma once

#include "course/route.hpp"

namespace camber {

/// What timing a line needs of a Station.
struct LineStation {
    PathPoint path = {};
    double length = 0.0;          ///< m to the next.
    double speedLimit = HUGE_VAL; ///< m/s
    bool isInGap = false;
};

/// A route's line without its road. Finding the quickest takes hundreds of passes, and this is a fifth of the memory.
struct Line {
    explicit Line(const Route& route)
        : spacing(route.spacing), closed(route.closed), startSpeed(route[0].plannedSpeed) {
        points.reserve(route.stations.size());
        for (const Station& station : route.stations) {
            points.push_back({station.path, station.length, station.speedLimit, station.road.span.gap});
        }
    }

    std::vector<LineStation> points;
    double spacing; ///< m along the centre line.
    bool closed;
    double startSpeed; ///< m/s, if it is open.

    [[nodiscard]] long size() const { return std::ssize(points); }
    [[nodiscard]] long wrap(long index) const { return wrapIndex(index, size(), closed); }
    [[nodiscard]] LineStation& operator[](long index) { return points[wrap(index)]; }
    [[nodiscard]] const LineStation& operator[](long index) const { return points[wrap(index)]; }
};

} // namespace camber
