#include "game/race/robot_race.hpp"

#include "game/race/race.hpp"

#include <algorithm>

namespace camber {
namespace {

constexpr std::size_t kStudiedCars = 8;
constexpr int kStudiedLaps = 3;
constexpr double kPoleSkill = 0.3;
/// A robot that is put back so often has met something that it will never get past.
constexpr int kHopelessFalls = 5;

} // namespace

RobotRace driveRobotRace(std::shared_ptr<const Track> track, const CarSetup& car,
                         const std::function<bool()>& cancelled) {
    RobotRace result = {.cars = kStudiedCars, .laps = track->closed ? kStudiedLaps : 1};
    RaceSettings settings = {.mode = RaceMode::Laps, .countdownSeconds = 0.0, .laps = result.laps};
    for (std::size_t slot = 0; slot < result.cars; ++slot) {
        const double skill = glm::mix(kPoleSkill, 1.0, static_cast<double>(slot) / (kStudiedCars - 1.0));
        settings.entrants.push_back({.car = car, .robot = true, .skill = skill});
    }
    Race race(std::move(track), std::move(settings));
    const auto countCars = [&](const auto& holds) {
        std::size_t count = 0;
        for (std::size_t index = 0; index < result.cars; ++index) {
            count += holds(race.standing(index)) ? 1 : 0;
        }
        return count;
    };
    const auto isRunning = [](const Standing& standing) {
        return !standing.finished && standing.falls < kHopelessFalls;
    };
    while (countCars(isRunning) > 0 && !(cancelled && cancelled())) {
        race.advance();
    }
    result.finishers = countCars([](const Standing& standing) { return standing.finished; });
    result.events = race.log().events();
    return result;
}

} // namespace camber
