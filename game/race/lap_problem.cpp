#include "game/race/lap_problem.hpp"

#include "course/route_via.hpp"
#include "course/speed_plan.hpp"
#include "game/physics/drifter_model.hpp"
#include "game/race/robot_car.hpp"
#include "game/race/route_choice.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

constexpr double kNearMetres = 80.0; ///< From a fall to a problem that explains it.

LapProblem lapProblemAt(const Track& track, double distance, std::string reason) {
    return {distance, stepAt(track, distance) / track.stepsPerSpan(), frameAt(track, distance).centre,
            std::move(reason)};
}

std::string tooSlowFor(std::string_view what, const Station& station, std::string_view cure) {
    return fmt::format("{} needs {:.0f} km/h, and the car reaches {:.0f}; lengthen the run-up, add a boost pad or {}",
                       what, station.minSpeed * kKmhPerMetreASecond, station.plannedSpeed * kKmhPerMetreASecond, cure);
}

std::string tooSteep(const Station& station) {
    return fmt::format("the car cannot climb {:.0f}° on {}; ease the slope, or lengthen the run-up",
                       glm::degrees(std::asin(station.tangent.y)), nameOf(station.road.span.surface));
}

std::optional<std::string> expectedFailureAt(const Route& route, long index, const CarSpec& spec, const PointCar& car) {
    constexpr double kBeyondAnyRunUp = 2.0; // Of the top speed.
    constexpr double kSidewaysY = 0.7;      // The sine of the bank from which a road is a wall, not a loop.
    constexpr double kCutShare = 1.1;       // It gets round a little more than full lock, by using its margin.
    const Station& station = route[index];
    const bool hopeless = !std::isfinite(station.minSpeed) || station.minSpeed > kBeyondAnyRunUp * car.topSpeed();
    if (station.plannedSpeed < station.minSpeed) {
        if (route.isLip(index)) {
            return hopeless ? "no speed lands the car on the road beyond the gap; steepen the ramp, shorten the gap or "
                              "line the landing up with the ramp"
                            : tooSlowFor("the jump", station, "shorten the gap");
        }
        const bool inverted = station.road.up.y < kOnItsSide && std::abs(station.path.rightY) < kSidewaysY;
        if (hopeless) {
            return inverted ? "nothing holds the car to the road where it turns over; curve the road towards its own "
                              "surface, as in a loop"
                            : "the road leans more than the tyres can hold; lessen the bank, or tighten the bend";
        }
        return inverted ? tooSlowFor("the loop", station, "make it smaller")
                        : tooSlowFor("the banking", station, "lessen the bank");
    }
    if (index > 0 && station.plannedSpeed == 0.0) {
        return tooSteep(station);
    }
    if (std::abs(station.path.curvature) > kCutShare * car.spec().maxCurvature) {
        return fmt::format(
            "the bend is tighter than the car's turning radius of {:.1f} m; open it out, or widen the road",
            1.0 / car.spec().maxCurvature);
    }
    // The ends of the floor meet the road in a dip, and its middle over a crest.
    const double chord = station.path.verticalCurvature > 0.0
                             ? squared(spec.body.length) - squared(spec.wheels.wheelbase)
                             : squared(spec.wheels.wheelbase);
    if (car.flies() && std::abs(station.path.verticalCurvature) * chord / 8.0 > spec.body.floorHeight) {
        return "the slope changes so sharply that the car's floor hits the road; spread the change over more road";
    }
    if (station.road.leftWidth + station.road.rightWidth < spec.wheels.track) {
        return "the road is narrower than the car; widen it";
    }
    return std::nullopt;
}

/// One for each run of stations where it should fail, at its worst.
std::vector<LapProblem> expectedFailures(const Track& track, const Route& route, const CarSetup& setup) {
    const PointCar car = pointCarOf(setup);
    constexpr double kSameProblemMetres = 60.0;
    std::vector<LapProblem> problems;
    double last = -HUGE_VAL;
    for (long i = 0; i < route.size(); ++i) {
        if (std::optional<std::string> reason = expectedFailureAt(route, i, setup.spec, car)) {
            if (route[i].place.distance > last + kSameProblemMetres) {
                problems.push_back(lapProblemAt(track, route[i].place.distance, std::move(*reason)));
            }
            last = route[i].place.distance;
        }
    }
    return problems;
}

/// Whether another stretch of road lies across this one, too low to pass under and too high to drive onto.
bool isBlocked(const Route& route, long here) {
    constexpr double kParallelCosine = 0.9;
    constexpr double kSameStretchReaches = 3.0;
    const RoadFrame& road = route[here + 1].road;
    return std::any_of(route.stations.begin(), route.stations.end(), [&](const Station& other) {
        const Vec3 away = other.road.centre - road.centre;
        const double height = glm::dot(away, road.up);
        const double reach = road.rightWidth + other.road.rightWidth;
        const double metresApart = static_cast<double>(std::abs(&other - &route[here])) * route.spacing;
        const bool crosses = glm::dot(other.road.forward, road.forward) < kParallelCosine && glm::length(away) < reach;
        return crosses && metresApart > kSameStretchReaches * reach && height > kMountableMetres &&
               height < kPassableMetres;
    });
}

std::string describeFall(const Incident& incident, const Route& route, long here) {
    if (isBlocked(route, here)) {
        return "another part of the road is in the way; make the two level, or put 3 m between them";
    }
    constexpr double kSteepSine = 0.3;
    constexpr double kStalled = 2.0; // m/s
    if (incident.kind == IncidentKind::Stuck && incident.speed < kStalled && route[here].tangent.y > kSteepSine) {
        return tooSteep(route[here]);
    }
    const double speed = incident.speed * kKmhPerMetreASecond;
    // How far from the place its cause may lie.
    constexpr double kJumpBehindMetres = 60.0;
    constexpr double kBendBehindMetres = 20.0;
    constexpr double kAheadMetres = 10.0;
    double curvature = 0.0;
    for (long i = here - route.count(kJumpBehindMetres); i <= here + route.count(kAheadMetres); ++i) {
        if (route.isLip(i)) {
            return fmt::format(
                "the car does not land the jump, at {:.0f} km/h; give it a straight run-up and a longer, "
                "straighter landing",
                speed);
        }
        curvature = i >= here - route.count(kBendBehindMetres) ? std::max(curvature, std::abs(route[i].path.curvature))
                                                               : curvature;
    }
    constexpr double kBend = 1.0 / 300.0; // 1/m
    if (incident.kind == IncidentKind::RolledOver) {
        const std::string where =
            curvature > kBend ? fmt::format(" in a bend of radius {:.0f} m", 1.0 / curvature) : "";
        return fmt::format("the car rolls over{}, at {:.0f} km/h; {}, or lower the car's centre of mass", where, speed,
                           curvature > kBend ? "ease or bank the bend" : "smooth the slope and the bank there");
    }
    const std::string_view what = incident.kind == IncidentKind::Stuck ? "gets stuck" : "leaves the road";
    const std::string_view surface = nameOf(route[here].road.span.surface);
    if (curvature > kBend) {
        return fmt::format(
            "the car {} in a bend of radius {:.0f} m on {}, at {:.0f} km/h; widen the road or ease the bend", what,
            1.0 / curvature, surface, speed);
    }
    return fmt::format("the car {} on {}, at {:.0f} km/h; smooth the slope and the bank there", what, surface, speed);
}

/// Its distance and span are where the branch leaves the lap.
LapProblem explainOnBranch(const Incident& incident, const Track& track, const CarSetup& setup) {
    const std::size_t branch = incident.place.road - 1;
    const PointCar car = pointCarOf(setup);
    const Route route = planRoute(routeVia(track, {&branch, 1}), car);
    const Route lap = routeAlong(track);
    const long first = std::ranges::find_if(route.stations, [](const Station& at) { return at.place.road > 0; }) -
                       route.stations.begin();
    long here = first + route.count(incident.place.distance);
    std::optional<std::string> reason;
    for (long i = std::max(here - route.count(kNearMetres), first); !reason && i <= here + route.count(kNearMetres);
         ++i) {
        if (isBlockedByLap(track, lap, route[i])) {
            reason = "the lap is in the way; put 3 m between the two, or take the branch round it";
        } else if (route[i].place.road > 0) {
            reason = expectedFailureAt(route, i, setup.spec, car);
        }
        here = reason ? i : here;
    }
    LapProblem problem = lapProblemAt(
        track, track.branches[branch].from,
        fmt::format("{:.0f} m into the branch {}, {}", static_cast<double>(here - first) * route.spacing,
                    inQuotes(track.branches[branch].name), reason ? *reason : describeFall(incident, route, here)));
    problem.position = route[here].road.centre;
    return problem;
}

} // namespace

std::vector<LapProblem> expectedProblems(const Track& track, const Route& route, const CarSetup& car) {
    std::vector<LapProblem> problems = expectedFailures(track, route, car);
    // A stunt is the cause of whatever else a drifter meets near it.
    if (const std::optional<LapProblem> stunt = car.handling == Handling::Drifter ? findStunt(track) : std::nullopt) {
        problems.insert(problems.begin(), *stunt);
    }
    return problems;
}

LapProblem explain(const Incident& incident, const Track& track, const CarSetup& car) {
    if (incident.place.road > 0) {
        return explainOnBranch(incident, track, car);
    }
    const Route route = planRoute(routeAlong(track), pointCarOf(car));
    for (const LapProblem& problem : expectedProblems(track, route, car)) {
        if (std::abs(distanceBetween(track, problem.distance, incident.place.distance)) < kNearMetres) {
            return problem;
        }
    }
    return lapProblemAt(track, incident.place.distance,
                        describeFall(incident, route, route.count(incident.place.distance)));
}

std::optional<LapProblem> findStunt(const Track& track) {
    for (std::size_t step = 0; step < track.stepCount(); ++step) {
        if (track.spanOfStep(step).gap || track.up(step).y < kOnItsSide) {
            return lapProblemAt(
                track, track.distances[step],
                fmt::format("a drifter cannot {}; choose sim or arcade handling",
                            track.spanOfStep(step).gap ? "fly over a gap" : "hang on a wall or upside down"));
        }
    }
    return std::nullopt;
}

} // namespace camber
