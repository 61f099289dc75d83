#pragma once

#include "course/centre_line.hpp"
#include "course/point_car.hpp"
#include "course/road_place.hpp"

#include <algorithm>

namespace camber {

/// One of the evenly spaced slices of road that a lap is planned on.
struct Station {
    RoadPlace place = {}; ///< Its offset is the racing line's.
    RoadFrame road = {};

    // The racing line.
    double minOffset = 0.0; ///< m to the right of the centre line: the offsets that are safe.
    double maxOffset = 0.0; ///< m
    Vec3 point = {0.0, 0.0, 0.0};
    Vec3 tangent = {0.0, 0.0, -1.0};
    double length = 0.0; ///< m to the next station.
    PathPoint path = {};

    // The speed plan, in m/s.
    double maxSpeed = 0.0;        ///< Any faster, and the car cannot stay on, here or further on.
    double minSpeed = 0.0;        ///< Any slower, and it cannot stay on here.
    double runUpSpeed = 0.0;      ///< Any slower, and even full throttle leaves it too slow further on.
    double plannedSpeed = 0.0;    ///< What it expects to reach.
    double speedLimit = HUGE_VAL; ///< A pit lane's.
};

/// Taken round again on what is closed, and held to the ends of what is not.
[[nodiscard]] inline long wrapIndex(long index, long size, bool closed) {
    if (index >= 0 && index < size) {
        return index;
    }
    return closed ? (index % size + size) % size : std::clamp(index, 0L, size - 1);
}

/// Stations along all of a road, or a stretch of it.
struct Route {
    std::vector<Station> stations = {};
    double spacing = 0.0; ///< m along the centre line.
    bool closed = false;
    double length = 0.0; ///< m along the centre line.

    [[nodiscard]] long size() const { return static_cast<long>(stations.size()); }

    [[nodiscard]] long wrap(long index) const { return wrapIndex(index, size(), closed); }
    [[nodiscard]] Station& operator[](long index) { return stations[wrap(index)]; }
    [[nodiscard]] const Station& operator[](long index) const { return stations[wrap(index)]; }

    /// The number of stations in so many metres, rounded.
    [[nodiscard]] long count(double metres) const { return std::lround(metres / spacing); }
    /// m from one distance along the route to another, the short way round if it is closed; negative backwards.
    [[nodiscard]] double metresBetween(double from, double to) const {
        return closed ? std::remainder(to - from, length) : to - from;
    }
    /// Whether the station is the last before a gap.
    [[nodiscard]] bool isLip(long index) const {
        return !(*this)[index].road.span.gap && (*this)[index + 1].road.span.gap;
    }
    /// The first station past the gap that follows a lip, or the route's last.
    [[nodiscard]] long farSideOf(long lip) const;
};

/// Blank stations for so many metres of road.
[[nodiscard]] Route routeOfLength(double length, bool closed);

[[nodiscard]] Route routeAlong(const Track& track);
/// Between two distances along the centre line.
[[nodiscard]] Route routeAlong(const Track& track, double from, double to);

} // namespace camber
