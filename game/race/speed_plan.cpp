#include "game/race/speed_plan.hpp"

#include "game/race/jump.hpp"
#include "game/race/racing_line.hpp"

namespace camber {
namespace {

double speedAfter(double speed, double acceleration, double metres) {
    return std::sqrt(std::max(0.0, squared(speed) + 2.0 * acceleration * metres));
}

/// A closed route is gone round twice, so that its end is carried over to its start.
long passLength(const Route& route) {
    return route.closed ? 2 * route.size() : route.size() - 1;
}

void limitByRoad(Route& route, const PointCar& car) {
    for (Station& station : route.stations) {
        station.airborne = station.road.span.gap;
        const SpeedRange range = car.holds(station.airborne ? Station() : station);
        station.least = range.least;
        station.most = range.most;
    }
    // The car is longer than a station, and its speed lags a little, so each limit comes into force early.
    for (long i = 0; i < route.size(); ++i) {
        route[i].most = std::min({route[i].most, route[i + 1].most, route[i + 2].most});
    }
}

/// Returns the speed that each jump must keep, whatever lies beyond it.
std::vector<double> limitByJumps(Route& route, const PointCar& car) {
    constexpr double kSettling = 0.25; // s after a landing.
    std::vector<double> floors(route.stations.size());
    for (long lip = 0; lip < route.size(); ++lip) {
        if (!route.isLip(lip)) {
            continue;
        }
        const SpeedRange range = jumpSpeeds(route, lip, car);
        route[lip].least = range.least;
        route[lip].most = range.most;
        if (std::isfinite(range.least)) {
            floors[lip] = 0.5 * (range.least + range.most);
            const long landing = arcFrom(route, lip, car, range.most).landing;
            for (long i = lip + 1; i <= landing + route.count(kSettling * range.most) && !route.isLip(i); ++i) {
                route[i].airborne = true;
                // Its back wheels drive on for a car's length past the lip.
                const bool leaving = i <= lip + route.count(car.spec().body.length) + 1;
                route[i].most = leaving ? range.most : i < landing ? car.holds({}).most : route[i].most;
            }
        }
    }
    return floors;
}

void brakeInTime(Route& route, const PointCar& car, const std::vector<double>& floors) {
    constexpr double kSlowest = 3.0; // m/s
    for (long i = passLength(route) - 1; i >= 0; --i) {
        Station& station = route[i];
        const double next = route[i + 1].most;
        const double slowing = car.braking(station, next) - car.coasting(station, next);
        const double inTime = std::max({speedAfter(next, slowing, station.length), floors[route.wrap(i)], kSlowest});
        station.most = std::min(station.most, inTime);
    }
}

void findRunUps(Route& route, const PointCar& car) {
    constexpr double kThrottleShare = 0.85;
    for (long i = passLength(route) - 1; i >= 0; --i) {
        Station& station = route[i];
        const double next = route[i + 1].needed;
        const double gaining = kThrottleShare * car.driving(station, next) + car.coasting(station, next);
        const double runUp = station.road.span.gap ? next : speedAfter(next, -gaining, station.length);
        // What no speed can do needs no run-up, and what is too fast is no help.
        station.needed =
            std::min(std::max(runUp, station.least < station.most * 1.5 ? station.least : 0.0), station.most);
    }
}

void speedUp(Route& route, const PointCar& car) {
    for (long i = 0; i < passLength(route); ++i) {
        const Station& station = route[i];
        const double gaining = car.driving(station, station.planned) + car.coasting(station, station.planned);
        route[i + 1].planned = std::min(route[i + 1].most, speedAfter(station.planned, gaining, station.length));
    }
}

} // namespace

Route planned(Route route, const PointCar& car) {
    layRacingLine(route, car.edgeMargin());
    limitByRoad(route, car);
    brakeInTime(route, car, limitByJumps(route, car));
    findRunUps(route, car);
    speedUp(route, car);
    return route;
}

} // namespace camber
