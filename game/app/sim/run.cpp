#include "game/app/sim/run.hpp"

#include "game/app/library/library.hpp"
#include "game/files/car_file.hpp"
#include "game/files/input_script.hpp"
#include "game/files/telemetry.hpp"
#include "game/race/race.hpp"
#include "game/race/route_choice.hpp"

#include <fmt/format.h>

namespace camber {
namespace {

CarSetup carFor(const SimRequest& request) {
    CarFile file = request.car.empty() ? defaultCar() : readCar(findCar(request.car));
    for (const Warning& warning : file.warnings) {
        fmt::print(stderr, "{}\n", describe(warning));
    }
    file.spec.gearbox.drive = request.drive.value_or(file.spec.gearbox.drive);
    return {file.spec, request.handling, !request.noAids};
}

RaceSettings settingsFor(const SimRequest& request, const Track& track) {
    const bool scripted = !request.inputs.empty();
    RaceSettings settings = {.mode = scripted ? RaceMode::FreeDrive : RaceMode::TimeTrial,
                             .entrants = std::vector<Entrant>(request.cars, {carFor(request), !scripted}),
                             .countdownSeconds = 0.0,
                             .laps = scripted ? 0 : request.laps};
    settings.firstCar = {request.place ? std::optional(*request.place - track.origin) : std::nullopt, request.heading,
                         request.velocity.value_or(Vec3(0.0))};
    for (std::size_t car = 0; car < request.cars && !request.skills.empty(); ++car) {
        settings.mode = RaceMode::Laps;
        settings.entrants[car].skill = request.skills[std::min(car, request.skills.size() - 1)];
    }
    settings.via = branchesNamed(track, request.via);
    return settings;
}

/// A robot that keeps falling, and being put back, will not get round.
bool isHopeless(const Standing& standing) {
    constexpr int kMaxFallsPerLap = 5;
    return standing.falls >= kMaxFallsPerLap * static_cast<int>(standing.laps.size() + 1);
}

} // namespace

SimResult runSim(const SimRequest& request) {
    const std::shared_ptr<const Track> track = loadTrack(findTrack(request.track, "camber-sim"));
    const bool scripted = !request.inputs.empty();
    const InputScript script = scripted ? readInputScript(request.inputs) : InputScript();
    Race race(track, settingsFor(request, *track));

    Telemetry telemetry;
    std::optional<Incident> incident;
    bool going = true;
    while (going && race.seconds() < request.seconds.value_or(HUGE_VAL) - 0.5 * kTimeStep) {
        const Controls controls = script.controlsAt(race.seconds());
        race.advance({&controls, 1});
        if (!request.telemetry.empty()) {
            telemetry.record(race);
        }
        going = scripted;
        for (std::size_t car = 0; car < request.cars && !scripted; ++car) {
            incident = incident ? incident : race.lastIncident(car);
            going = going || !(race.standing(car).finished || isHopeless(race.standing(car)));
        }
    }
    if (!request.telemetry.empty()) {
        telemetry.save(request.telemetry);
    }

    SimResult result = {scripted ? !race.standing(0).laps.empty() : race.phase() == RacePhase::Finished, race.seconds(),
                        race.world().stateHash()};
    for (std::size_t car = 0; car < request.cars; ++car) {
        result.cars.push_back(race.standing(car));
        result.positions.push_back(race.position(car));
        result.contacts.push_back(race.log().contactsOf(car));
    }
    for (const Branch& branch : track->branches) {
        result.branchNames.push_back(branch.name);
    }
    if (incident) {
        result.problem = explain(*incident, *track, race.world().setup(0));
        result.problem->position += track->origin;
    }
    return result;
}

} // namespace camber
