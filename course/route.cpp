#include "course/route.hpp"

namespace camber {
namespace {

Route makeRoute(const Track& track, double from, double to, bool closed) {
    Route route = routeOfLength(to - from, closed);
    for (long i = 0; i < route.size(); ++i) {
        route[i].place.distance = wrapDistance(track, from + route.spacing * static_cast<double>(i));
        route[i].road = frameAt(track, route[i].place.distance);
    }
    return route;
}

} // namespace

long Route::farSideOf(long lip) const {
    long index = lip + 1;
    while ((*this)[index].road.span.gap && (closed || index < size() - 1)) {
        ++index;
    }
    return index;
}

Route routeOfLength(double length, bool closed) {
    constexpr double kSpacing = 2.0; // m
    constexpr double kMinStations = 8.0;
    constexpr double kMaxStations = 1e6; // A longer road gets them further apart.
    const long intervals = std::lround(std::clamp(length / kSpacing, kMinStations, kMaxStations));
    Route route = {.spacing = length / static_cast<double>(intervals), .closed = closed, .length = length};
    route.stations.resize(closed ? intervals : intervals + 1);
    return route;
}

Route routeAlong(const Track& track) {
    return makeRoute(track, 0.0, track.length(), track.closed);
}

Route routeAlong(const Track& track, double from, double to) {
    return track.closed ? makeRoute(track, from, to, false)
                        : makeRoute(track, wrapDistance(track, from), wrapDistance(track, to), false);
}

} // namespace camber
