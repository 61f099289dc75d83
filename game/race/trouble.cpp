#include "game/race/trouble.hpp"

#include "game/physics/drifter_model.hpp"
#include "game/race/speed_plan.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

Trouble troubleAt(const Track& track, double distance, std::string reason) {
    return {distance, stepAt(track, distance) / track.stepsPerSpan(), frameAt(track, distance).centre,
            std::move(reason)};
}

std::string tooSlowFor(std::string_view what, const Station& station, std::string_view cure) {
    return fmt::format("{} needs {:.0f} km/h, and the car reaches {:.0f}; lengthen the run-up, add a boost pad or {}",
                       what, station.least * kKmhPerMetreASecond, station.planned * kKmhPerMetreASecond, cure);
}

std::string tooSteep(const Station& station) {
    return fmt::format("the car cannot climb {:.0f}° on {}; ease the slope, or lengthen the run-up",
                       glm::degrees(std::asin(station.tangent.y)), nameOf(station.road.span.surface));
}

std::optional<std::string> doubtAt(const Route& route, long index, const PointCar& car) {
    const Station& station = route[index];
    const bool hopeless = !std::isfinite(station.least) || station.least > 2.0 * car.topSpeed();
    if (station.planned < station.least) {
        if (route.isLip(index)) {
            return hopeless ? "no speed lands the car on the road beyond the gap; steepen the ramp, shorten the gap or "
                              "line the landing up with the ramp"
                            : tooSlowFor("the jump", station, "shorten the gap");
        }
        const bool inverted = station.road.up.y < kOnItsSide && std::abs(station.right().y) < 0.7;
        if (hopeless) {
            return inverted ? "nothing holds the car to the road where it turns over; curve the road towards its own "
                              "surface, as in a loop"
                            : "the road leans more than the tyres can hold; lessen the bank, or tighten the bend";
        }
        return inverted ? tooSlowFor("the loop", station, "make it smaller")
                        : tooSlowFor("the banking", station, "lessen the bank");
    }
    if (index > 0 && station.planned == 0.0) {
        return tooSteep(station);
    }
    if (std::abs(station.turning) > 1.1 * car.tightestTurning()) {
        return fmt::format(
            "the bend is tighter than the car's turning radius of {:.1f} m; open it out, or widen the road",
            1.0 / car.tightestTurning());
    }
    // The ends of the floor meet the road in a dip, and its middle over a crest.
    const CarSpec& spec = car.spec();
    const double chord = station.dipping > 0.0 ? squared(spec.body.length) - squared(spec.wheels.wheelbase)
                                               : squared(spec.wheels.wheelbase);
    if (car.flies() && std::abs(station.dipping) * chord / 8.0 > spec.body.floorHeight) {
        return "the slope changes so sharply that the car's floor hits the road; spread the change over more road";
    }
    if (station.road.leftWidth + station.road.rightWidth < car.spec().wheels.track) {
        return "the road is narrower than the car; widen it";
    }
    return std::nullopt;
}

/// One for each run of doubtful stations, at its worst.
std::vector<Trouble> doubtsAlong(const Track& track, const Route& route, const PointCar& car) {
    constexpr double kSameTroubleMetres = 60.0;
    std::vector<Trouble> troubles;
    double last = -HUGE_VAL;
    for (long i = 0; i < route.size(); ++i) {
        if (std::optional<std::string> doubt = doubtAt(route, i, car)) {
            if (route[i].distance > last + kSameTroubleMetres) {
                troubles.push_back(troubleAt(track, route[i].distance, std::move(*doubt)));
            }
            last = route[i].distance;
        }
    }
    return troubles;
}

/// Whether another stretch of road lies across this one, too low to pass under and too high to drive onto.
bool isBlocked(const Route& route, long here) {
    const RoadFrame& road = route[here + 1].road;
    return std::any_of(route.stations.begin(), route.stations.end(), [&](const Station& other) {
        const Vec3 away = other.road.centre - road.centre;
        const double height = glm::dot(away, road.up);
        const double reach = road.rightWidth + other.road.rightWidth;
        return glm::dot(other.road.forward, road.forward) < 0.9 && glm::length(away) < reach && height > 0.15 &&
               height < 2.0 && std::abs(other.distance - route[here].distance) > 3.0 * reach;
    });
}

std::string describeFall(const Incident& incident, const Route& route) {
    const long here = route.count(incident.place.distance);
    if (isBlocked(route, here)) {
        return "another part of the road is in the way; make the two level, or put 3 m between them";
    }
    constexpr double kSteepSine = 0.3;
    constexpr double kStalled = 2.0; // m/s
    if (incident.kind == IncidentKind::Stuck && incident.speed < kStalled && route[here].tangent.y > kSteepSine) {
        return tooSteep(route[here]);
    }
    const double speed = incident.speed * kKmhPerMetreASecond;
    double turning = 0.0;
    for (long i = here - route.count(60.0); i <= here + route.count(10.0); ++i) {
        if (route.isLip(i)) {
            return fmt::format(
                "the car does not land the jump, at {:.0f} km/h; give it a straight run-up and a longer, "
                "straighter landing",
                speed);
        }
        turning = i >= here - route.count(20.0) ? std::max(turning, std::abs(route[i].turning)) : turning;
    }
    constexpr double kBend = 1.0 / 300.0; // 1/m
    if (incident.kind == IncidentKind::RolledOver) {
        const std::string where = turning > kBend ? fmt::format(" in a bend of radius {:.0f} m", 1.0 / turning) : "";
        return fmt::format("the car rolls over{}, at {:.0f} km/h; {}, or lower the car's centre of mass", where, speed,
                           turning > kBend ? "ease or bank the bend" : "smooth the slope and the bank there");
    }
    const std::string_view what = incident.kind == IncidentKind::Stuck ? "gets stuck" : "leaves the road";
    const std::string_view surface = nameOf(route[here].road.span.surface);
    if (turning > kBend) {
        return fmt::format(
            "the car {} in a bend of radius {:.0f} m on {}, at {:.0f} km/h; widen the road or ease the bend", what,
            1.0 / turning, surface, speed);
    }
    return fmt::format("the car {} on {}, at {:.0f} km/h; smooth the slope and the bank there", what, surface, speed);
}

} // namespace

std::vector<Trouble> expectedTroubles(const Track& track, const Route& route, const PointCar& car) {
    std::vector<Trouble> troubles = doubtsAlong(track, route, car);
    // A stunt is the cause of whatever else a drifter meets near it.
    if (const std::optional<Trouble> stunt = car.flies() ? std::nullopt : findStunt(track)) {
        troubles.insert(troubles.begin(), *stunt);
    }
    return troubles;
}

Trouble explain(const Incident& incident, const Track& track, const CarSetup& car) {
    constexpr double kNearMetres = 80.0;
    const PointCar pointCar(car);
    const Route route = planned(routeAlong(track), pointCar);
    for (const Trouble& trouble : expectedTroubles(track, route, pointCar)) {
        if (std::abs(distanceBetween(track, trouble.distance, incident.place.distance)) < kNearMetres) {
            return trouble;
        }
    }
    return troubleAt(track, incident.place.distance, describeFall(incident, route));
}

std::optional<Trouble> findStunt(const Track& track) {
    for (std::size_t step = 0; step < track.stepCount(); ++step) {
        if (track.spanOfStep(step).gap || track.up(step).y < kOnItsSide) {
            return troubleAt(
                track, track.distances[step],
                fmt::format("a drifter cannot {}; choose sim or arcade handling",
                            track.spanOfStep(step).gap ? "fly over a gap" : "hang on a wall or upside down"));
        }
    }
    return std::nullopt;
}

} // namespace camber
