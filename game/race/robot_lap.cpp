#include "game/race/robot_lap.hpp"

#include "course/jump.hpp"
#include "course/speed_plan.hpp"
#include "game/race/race.hpp"
#include "game/race/robot_car.hpp"

namespace camber {

RobotLap driveRobotLap(std::shared_ptr<const Track> track, const CarSetup& car,
                       const std::function<bool()>& cancelled) {
    Race race(std::move(track), {.entrants = {{car, true}}, .countdownSeconds = 0.0, .laps = 1});
    const Standing& standing = race.standing(0);
    while (!standing.finished && !race.lastIncident(0)) {
        if (cancelled && cancelled()) {
            return {};
        }
        race.advance();
    }
    if (const std::optional<Incident>& incident = race.lastIncident(0)) {
        return {.problem = explain(*incident, race.world().track(), car), .topSpeed = standing.topSpeed};
    }
    return {.seconds = standing.laps.front(), .topSpeed = standing.topSpeed};
}

RobotForecast forecastRobotLap(const Track& track, const CarSetup& car) {
    const PointCar pointCar = pointCarOf(car);
    const Route route = planRoute(routeAlong(track), pointCar);
    RobotForecast forecast = {.problems = expectedProblems(track, route, car)};
    for (const double distance : track.distances) {
        forecast.rowSpeeds.push_back(route[route.count(distance)].plannedSpeed);
    }
    for (long lip = 0; lip < route.size() && pointCar.flies(); ++lip) {
        if (route.isLip(lip)) {
            Arc arc = arcFrom(route, lip, pointCar, route[lip].plannedSpeed);
            forecast.flights.push_back({stepAt(track, route[lip + 1].place.distance) / track.stepsPerSpan(),
                                        route[lip].plannedSpeed, arc.clears, std::move(arc.path)});
        }
    }
    return forecast;
}

} // namespace camber
