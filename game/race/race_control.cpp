#include "game/race/race_control.hpp"

#include "trackformat/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

std::vector<CarSetup> setupsOf(const RaceSettings& settings) {
    const RaceModeInfo& mode = infoOf(settings.mode);
    const std::size_t cars = settings.entrants.size();
    if (cars < mode.minCars || cars > mode.maxCars) {
        const std::string range = mode.minCars == mode.maxCars ? fmt::format("{}", mode.minCars)
                                                               : fmt::format("{} to {}", mode.minCars, mode.maxCars);
        throw Error(fmt::format("a {} is for {} cars, not {}; change the number of cars or the kind of race", mode.name,
                                range, cars));
    }
    std::vector<CarSetup> setups;
    setups.reserve(cars);
    for (const Entrant& entrant : settings.entrants) {
        setups.push_back(entrant.car);
    }
    return setups;
}

double startLineOf(const Track& track, const RaceSettings& settings) {
    const std::size_t cars = settings.entrants.size();
    if (settings.firstCar.place && cars == 1) {
        return wrapDistance(track, distanceNearest(track, *settings.firstCar.place) + kGridSetbackMetres);
    }
    const std::optional<double> chosen =
        settings.startAt ? findSafeLine(track, settings.entrants[0].car, cars, wrapDistance(track, *settings.startAt))
                         : std::nullopt;
    return chosen ? wrapDistance(track, *chosen) : findGridLine(track, cars);
}

} // namespace

RaceControl::RaceControl(std::shared_ptr<const Track> road, RaceSettings raceSettings)
    : settings_(std::move(raceSettings)), world_(std::move(road), setupsOf(settings_)),
      startLine_(startLineOf(world_.track(), settings_)), controls_(world_.carCount()), rivals_(world_.carCount()) {
    racers_.reserve(world_.carCount());
    for (std::size_t car = 0; car < world_.carCount(); ++car) {
        racers_.emplace_back(world_, car, settings_.entrants[car]);
    }
    lineUp(startLine_, settings_.countdownSeconds, settings_.firstCar);
}

double RaceControl::finishLine() const {
    return track().closed ? startLine_ : track().length() - kRunOffMetres;
}

double RaceControl::lapLength() const {
    return track().closed ? track().length() : finishLine() - startLine_;
}

double RaceControl::phaseSecondsLeft() const {
    return static_cast<double>(phaseTimeStepsLeft_) * kTimeStep;
}

double RaceControl::seconds() const {
    return static_cast<double>(timeSteps_) * kTimeStep;
}

void RaceControl::enter(RacePhase next, double forSeconds) {
    phase_ = next;
    phaseTimeStepsLeft_ = std::lround(forSeconds * kTimeStepsPerSecond);
}

void RaceControl::finish() {
    constexpr double kRollOnSeconds = 2.0;
    enter(RacePhase::Finished, kRollOnSeconds);
}

void RaceControl::lineUp(double line, double countdownSeconds) {
    lineUp(line, countdownSeconds, std::nullopt);
}

void RaceControl::lineUp(double line, double countdownSeconds, const std::optional<FreeStart>& firstCar) {
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        GridSlot slot = gridSlot(track(), line, car, racers_.size());
        if (car == 0 && firstCar) {
            slot = movedSlot(world_, slot, *firstCar);
        }
        racers_[car].place(slot, slot.distance - startLine_);
        racers_[car].standing.metresCut = 0.0;
    }
    enter(countdownSeconds > 0.0 ? RacePhase::Countdown : RacePhase::Racing, countdownSeconds);
}

void RaceControl::putBack(std::size_t car) {
    constexpr double kClearMetres = 6.0;
    Racer& driver = racers_[car];
    const auto isTaken = [&](const GridSlot& slot) {
        for (std::size_t other = 0; other < racers_.size(); ++other) {
            const Vec3& position = world_.state(other).pose.position;
            if (other != car && glm::distance(position, slot.placement.footprint.position) < kClearMetres) {
                return true;
            }
        }
        return false;
    };
    const double safe = driver.standing.place.distance +
                        distanceBetween(track(), driver.standing.place.distance, driver.safeDistance());
    const double grid = track().closed ? safe - wrapDistance(track(), safe - startLine_) : startLine_;
    GridSlot slot = {.distance = safe + kClearMetres};
    std::size_t tries = 0;
    do {
        const double wanted = slot.distance - kClearMetres + kGridSetbackMetres;
        slot = gridSlot(track(), findSafeLine(track(), world_.setup(car), 1, wanted).value_or(grid), 0, 1);
    } while (isTaken(slot) && ++tries < 2 * racers_.size());
    driver.place(slot, driver.standing.progress + slot.distance - driver.standing.place.distance);
}

void RaceControl::putBackIfOut(std::size_t car) {
    constexpr double kFallShownSeconds = 0.6;
    const Racer& driver = racers_[car];
    const bool shown = !driver.standing.falling || driver.secondsOut() >= kFallShownSeconds;
    if (driver.isOut() && shown && (track().closed || !driver.standing.finished)) {
        putBack(car);
    }
}

bool RaceControl::countLap(std::size_t car) {
    Standing& standing = racers_[car].standing;
    if (standing.finished || !racers_[car].endLapAt(lapLength() * static_cast<double>(standing.laps.size() + 1))) {
        return false;
    }
    const std::size_t lapsToDo = track().closed ? settings_.laps : 1;
    standing.finished = standing.laps.size() == lapsToDo;
    const bool fair = std::ranges::count(standing.validLaps, false) == 0;
    winner = standing.finished && fair && !winner ? car : winner;
    return true;
}

bool RaceControl::runPhaseClock() {
    phaseTimeStepsLeft_ = std::max(phaseTimeStepsLeft_ - 1, 0L);
    return phaseTimeStepsLeft_ == 0;
}

void RaceControl::moveCars(std::span<const Controls> controls, TrackLimits limits) {
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        rivals_[car] = racers_[car].asRival();
    }
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        controls_[car] = racers_[car].choose(car < controls.size() ? controls[car] : Controls(), rivals_);
    }
    world_.advance(controls_);
    timeSteps_ += phase_ == RacePhase::Finished ? 0 : 1;
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        racers_[car].watch(controls_[car], limits);
    }
}

} // namespace camber
