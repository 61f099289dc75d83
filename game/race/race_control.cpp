#include "game/race/race_control.hpp"

#include "course/timing.hpp"
#include "game/race/race_order.hpp"
#include "trackformat/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace camber {
namespace {

constexpr double kClearMetres = 6.0; ///< From a car that is put back to any other.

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

} // namespace

RaceControl::RaceControl(std::shared_ptr<const Track> road, RaceSettings raceSettings)
    : settings_(std::move(raceSettings)), world_(std::move(road), setupsOf(settings_)), map_(world_.track()),
      grid_(startingGridOf(map_, settings_)),
      lines_(settings_.lines ? settings_.lines : std::make_shared<LineBook>(world_.track())),
      log_(world_.carCount(), settings_.gridOrder), controls_(world_.carCount()), rivals_(world_.carCount()) {
    racers_.reserve(world_.carCount());
    for (std::size_t car = 0; car < world_.carCount(); ++car) {
        racers_.emplace_back(world_, map_, car, settings_, *lines_);
    }
    if (infoOf(settings_.mode).hasSlipstreams) {
        world_.allowSlipstreams();
    }
    lineUp(startLine(), settings_.countdownSeconds, settings_.firstCar);
}

double RaceControl::finishLine() const {
    return finishLineOf(track(), startLine());
}

double RaceControl::lapLength() const {
    return track().closed ? track().length() : finishLine() - startLine();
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
    const bool onTheGrid = line == startLine();
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        const std::size_t place = settings_.gridOrder.empty() ? car : settings_.gridOrder[car];
        GridSlot slot =
            slotAt(track(), onTheGrid && grid_.isPainted
                                ? slotPlace(track(), line, place)
                                : gridPlace(track(), onTheGrid ? grid_.gridLine : line, place, racers_.size()));
        if (car == 0 && firstCar) {
            slot = movedSlot(world_, slot, *firstCar);
        }
        racers_[car].place(slot, map_.lapDistance({slot.road, slot.distance}) - startLine());
        racers_[car].standing.metresCut = 0.0;
    }
    enter(countdownSeconds > 0.0 ? RacePhase::Countdown : RacePhase::Racing, countdownSeconds);
}

bool RaceControl::isTaken(const GridSlot& slot, std::size_t car) const {
    const Pose& footprint = slot.placement.footprint;
    for (std::size_t other = 0; other < racers_.size(); ++other) {
        if (other != car && glm::distance(world_.state(other).pose.position, footprint.position) < kClearMetres) {
            return true;
        }
    }
    const BodySpec& body = world_.setup(car).spec.body;
    const Vec3 reach = footprint.forward() * (0.5 * body.length);
    return world_.collisionWorld().isObstructed(footprint.position - reach, footprint.position + reach, body.width);
}

std::optional<GridSlot> RaceControl::slotOnBranch(std::size_t car, const RoadPlace& safe) const {
    const Track& way = track().roadAt(safe.road);
    std::optional<double> line = safe.distance + kGridSetbackMetres;
    while (*line > kClearMetres && (line = findSafeLine(way, world_.setup(car), 1, *line))) {
        const GridSlot slot = slotAt(track(), {safe.road, *line - kGridSetbackMetres});
        if (!isTaken(slot, car)) {
            return slot;
        }
        *line -= kClearMetres;
    }
    return std::nullopt;
}

GridSlot RaceControl::slotOnLap(std::size_t car, double safe) const {
    constexpr std::size_t kTriesForObjects = 20; // Enough to get clear of a long building.
    const double grid = (track().closed ? safe - wrapDistance(track(), safe - startLine()) : startLine()) +
                        (grid_.gridLine - grid_.startLine);
    GridSlot slot = {.distance = safe + kClearMetres};
    std::size_t tries = 0;
    do {
        const double wanted = slot.distance - kClearMetres + kGridSetbackMetres;
        const double line = findSafeLine(track(), world_.setup(car), 1, wanted).value_or(grid);
        slot = slotAt(track(), gridPlace(track(), line, 0, 1));
    } while (isTaken(slot, car) && ++tries < 2 * racers_.size() + kTriesForObjects);
    return slot;
}

void RaceControl::putBack(std::size_t car) {
    Racer& driver = racers_[car];
    const Standing& standing = driver.standing;
    const RoadPlace safe = driver.safePlace();
    double progress = standing.progress + map_.metresGained(standing.place, safe);
    if (safe.road > 0) {
        const std::optional<GridSlot> slot = slotOnBranch(car, safe);
        progress += map_.metresGained(safe, {safe.road, slot ? slot->distance : 0.0});
        if (slot) {
            driver.place(*slot, progress);
            return;
        }
    }
    const GridSlot slot = slotOnLap(car, driver.safeDistance());
    driver.place(slot, progress + slot.distance - driver.safeDistance());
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
    if (standing.finished) {
        return false;
    }
    const double lapStart = lapLength() * static_cast<double>(standing.laps.size());
    for (std::size_t line = standing.sectors.size(); line < grid_.sectors.size(); ++line) {
        if (!racers_[car].endSectorAt(lapStart + grid_.sectors[line])) {
            break;
        }
    }
    if (!racers_[car].endLapAt(lapLength() * static_cast<double>(standing.laps.size() + 1))) {
        return false;
    }
    const std::size_t lapsToDo = track().closed ? settings_.laps : 1;
    standing.finished = standing.laps.size() == lapsToDo;
    // Two cars may cross the line in one time step, and then their times decide.
    if (standing.finished && !hasCutALap(standing) && (!winner || isPlacedAhead(standing, racers_[*winner].standing))) {
        winner = car;
    }
    return true;
}

void RaceControl::retire(std::size_t car) {
    constexpr double kStoppingShare = 0.5; // Of the road beyond the line, since the car's nose is ahead of its middle.
    if (track().closed) {
        racers_[car].handOver();
    } else {
        world_.park(car, kStoppingShare * std::max(track().length() - finishLine(), kRunOffMetres));
    }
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
    if (racers_.size() > 1) {
        for (std::size_t car = 0; car < racers_.size(); ++car) {
            const Standing& standing = racers_[car].standing;
            log_.noteCar(car, standing.fairProgress(), world_.state(car).pose.position, standing.finished, seconds());
        }
        log_.noteStep(world_.collisions(), seconds());
    }
}

} // namespace camber
