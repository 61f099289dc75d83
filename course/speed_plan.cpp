#include "course/speed_plan.hpp"

#include "course/jump.hpp"
#include "course/quickest_line.hpp"
#include "course/racing_line.hpp"

namespace camber {
namespace {

/// A closed route is gone round twice, so that its end is carried over to its start.
long passLength(const Route& route) {
    return route.closed ? 2 * route.size() : route.size() - 1;
}

void limitByRoad(Route& route, const PointCar& car) {
    for (Station& station : route.stations) {
        station.path.airborne = station.road.span.gap;
        const SpeedRange range = car.holds(station.path.airborne ? PathPoint() : station.path);
        station.minSpeed = range.min;
        station.maxSpeed = std::min(range.max, station.speedLimit);
    }
    // The car is longer than a station, and its speed lags a little, so each limit comes into force early.
    for (long i = 0; i < route.size(); ++i) {
        route[i].maxSpeed = std::min({route[i].maxSpeed, route[i + 1].maxSpeed, route[i + 2].maxSpeed});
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
        route[lip].minSpeed = range.min;
        route[lip].maxSpeed = range.max;
        if (std::isfinite(range.min)) {
            floors[lip] = 0.5 * (range.min + range.max);
            const long landing = arcFrom(route, lip, car, range.max).landing;
            for (long i = lip + 1; i <= landing + route.count(kSettling * range.max) && !route.isLip(i); ++i) {
                route[i].path.airborne = true;
                // Its back wheels drive on for a car's length past the lip.
                const bool leaving = i <= lip + route.count(car.spec().length) + 1;
                route[i].maxSpeed = leaving ? range.max : i < landing ? car.holds({}).max : route[i].maxSpeed;
            }
        }
    }
    return floors;
}

void brakeInTime(Route& route, const PointCar& car, const std::vector<double>& floors) {
    for (long i = passLength(route) - 1; i >= 0; --i) {
        Station& station = route[i];
        const double next = route[i + 1].maxSpeed;
        const double slowing = car.braking(station.path, next) - car.coasting(station.path, next);
        const double inTime = std::max({speedAfter(next, slowing, station.length), floors[route.wrap(i)], kCrawlSpeed});
        station.maxSpeed = std::min(station.maxSpeed, inTime);
    }
}

void findRunUps(Route& route, const PointCar& car) {
    constexpr double kThrottleShare = 0.85; // A driver is not flat out all the way.
    constexpr double kHopelessRatio = 1.5;  // Of the speed that a place needs to the speed that it allows.
    for (long i = passLength(route) - 1; i >= 0; --i) {
        Station& station = route[i];
        const double next = route[i + 1].runUpSpeed;
        const double gaining = kThrottleShare * car.driving(station.path, next) + car.coasting(station.path, next);
        const double runUp = station.road.span.gap ? next : speedAfter(next, -gaining, station.length);
        // What no speed can do needs no run-up, and what is too fast is no help.
        station.runUpSpeed =
            std::min(std::max(runUp, station.minSpeed < station.maxSpeed * kHopelessRatio ? station.minSpeed : 0.0),
                     station.maxSpeed);
    }
}

void speedUp(Route& route, const PointCar& car) {
    for (long i = 0; i < passLength(route); ++i) {
        const Station& station = route[i];
        const double gaining =
            car.driving(station.path, station.plannedSpeed) + car.coasting(station.path, station.plannedSpeed);
        route[i + 1].plannedSpeed =
            std::min(route[i + 1].maxSpeed, speedAfter(station.plannedSpeed, gaining, station.length));
    }
}

} // namespace

Route planRoute(Route route, const PointCar& car, LineKind kind) {
    layRacingLine(route, car.spec().edgeMargin);
    if (kind == LineKind::Quickest) {
        quickenLine(route, car);
    }
    planSpeeds(route, car);
    return route;
}

void planSpeeds(Route& route, const PointCar& car) {
    limitByRoad(route, car);
    brakeInTime(route, car, limitByJumps(route, car));
    findRunUps(route, car);
    speedUp(route, car);
}

} // namespace camber
