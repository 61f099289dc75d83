#include "game/race/race.hpp"

#include "game/race/duel.hpp"
#include "game/race/racer.hpp"

#include <cassert>

namespace camber {
namespace {

constexpr double kPointShownSeconds = 1.8;
constexpr double kRestartSeconds = 1.5;
constexpr double kRollOnSeconds = 2.0; // After the finish.
constexpr double kFallShownSeconds = 0.6;

std::vector<CarSetup> setupsOf(const RaceSettings& settings) {
    std::vector<CarSetup> setups;
    setups.reserve(settings.entrants.size());
    for (const Entrant& entrant : settings.entrants) {
        setups.push_back(entrant.car);
    }
    return setups;
}

double startLineOf(const Track& track, const RaceSettings& settings) {
    const std::size_t cars = settings.entrants.size();
    assert(cars >= 1 && cars <= kMaxEntrants && (settings.mode != RaceMode::Duel || cars == 2));
    if (settings.firstCar.place && cars == 1) {
        return wrapDistance(track, distanceNearest(track, *settings.firstCar.place) + kGridSetbackMetres);
    }
    const std::optional<double> chosen =
        settings.startAt ? findSafeLine(track, settings.entrants[0].car, cars, wrapDistance(track, *settings.startAt))
                         : std::nullopt;
    return chosen ? wrapDistance(track, *chosen) : findGridLine(track, cars);
}

/// Two equal robots would never settle a point, so in each round one of them, in no set order, is off form.
double paceOf(const RaceSettings& settings, std::size_t car, int round) {
    constexpr double kOffForm = 0.8;
    const std::vector<Entrant>& entrants = settings.entrants;
    const bool robotsAlone = settings.mode == RaceMode::Duel && entrants[0].robot && entrants[1].robot;
    const std::size_t offForm = (static_cast<std::uint32_t>(round) * 0x9E3779B9U) >> 31U;
    return entrants[car].pace * (robotsAlone && car == offForm ? kOffForm : 1.0);
}

} // namespace

Race::Race(std::shared_ptr<const Track> track, RaceSettings settings)
    : settings_(std::move(settings)), world_(std::move(track), setupsOf(settings_)),
      startLine_(startLineOf(world_.track(), settings_)), controls_(world_.carCount()), rivals_(world_.carCount()),
      recorder_(settings_.bestLap) {
    racers_.reserve(world_.carCount());
    for (std::size_t car = 0; car < world_.carCount(); ++car) {
        racers_.emplace_back(world_, car, settings_);
    }
    lineUp(startLine_, settings_.countdownSeconds);
}

Race::~Race() = default;

void Race::advance(std::span<const Controls> controls) {
    const bool timeIsUp = phaseStepsLeft_ <= 1;
    phaseStepsLeft_ = std::max(phaseStepsLeft_ - 1, 0L);
    switch (phase_) {
    case RacePhase::Countdown:
        phase_ = timeIsUp ? RacePhase::Racing : phase_;
        break;
    case RacePhase::Racing:
        moveCars(controls);
        settings_.mode == RaceMode::Duel ? judgeDuel() : judgeTimeTrial();
        break;
    case RacePhase::PointScored:
        timeIsUp ? startNextRound() : moveCars(controls);
        break;
    case RacePhase::Finished:
        if (!timeIsUp) {
            moveCars(controls);
        }
        break;
    }
}

void Race::respawn(std::size_t car) {
    if (phase_ == RacePhase::Racing && !racers_[car].standing.finished) {
        racers_[car].recordIncident(IncidentKind::GaveUp);
        if (settings_.mode != RaceMode::Duel) {
            putBack(car);
        }
    }
}

void Race::enter(RacePhase phase, double seconds) {
    phase_ = phase;
    phaseStepsLeft_ = std::lround(seconds * kTimeStepsPerSecond);
}

void Race::lineUp(double line, double countdownSeconds) {
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        GridSlot slot = gridSlot(world_.track(), line, car, racers_.size());
        if (car == 0 && round_ == 0) {
            slot = movedSlot(world_, slot, settings_.firstCar);
        }
        racers_[car].place(slot, slot.distance - startLine_, paceOf(settings_, car, round_));
    }
    enter(countdownSeconds > 0.0 ? RacePhase::Countdown : RacePhase::Racing, countdownSeconds);
}

void Race::moveCars(std::span<const Controls> controls) {
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        rivals_[car] = racers_[car].asRival();
    }
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        controls_[car] = racers_[car].choose(car < controls.size() ? controls[car] : Controls(), rivals_);
    }
    if (settings_.mode == RaceMode::TimeTrial && !racers_[0].standing.finished) {
        recorder_.record(world_.state(0).pose);
    }
    world_.advance(controls_);
    steps_ += phase_ == RacePhase::Finished ? 0 : 1;
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        racers_[car].watch(controls_[car]);
    }
}

void Race::judgeTimeTrial() {
    const Track& track = world_.track();
    const double lapLength = track.closed ? track.length() : finishLine() - startLine_;
    const std::size_t lapsToDo = track.closed ? settings_.laps : 1;
    const bool timed = settings_.mode == RaceMode::TimeTrial;
    bool allFinished = timed;
    for (std::size_t car = 0; car < racers_.size(); ++car) {
        Racer& racer = racers_[car];
        Standing& standing = racer.standing;
        if (!standing.finished && racer.endLapAt(lapLength * static_cast<double>(standing.laps.size() + 1))) {
            standing.finished = standing.laps.size() == lapsToDo;
            winner_ = standing.finished && !winner_ ? car : winner_;
            if (car == 0) {
                recorder_.endLap(standing.laps.back());
            }
        }
        const bool shown = !standing.falling || racer.secondsOut() >= kFallShownSeconds;
        if (timed && racer.isOut() && shown && (track.closed || !standing.finished)) {
            putBack(car);
        }
        allFinished = allFinished && standing.finished;
    }
    if (allFinished) {
        enter(RacePhase::Finished, kRollOnSeconds);
    }
}

void Race::putBack(std::size_t car) {
    constexpr double kClearMetres = 6.0;
    const Track& track = world_.track();
    Racer& racer = racers_[car];
    const auto isTaken = [&](const GridSlot& slot) {
        for (std::size_t other = 0; other < racers_.size(); ++other) {
            const Vec3& position = world_.state(other).pose.position;
            if (other != car && glm::distance(position, slot.placement.footprint.position) < kClearMetres) {
                return true;
            }
        }
        return false;
    };
    const double safe =
        racer.standing.place.distance + distanceBetween(track, racer.standing.place.distance, racer.safeDistance());
    const double grid = track.closed ? safe - wrapDistance(track, safe - startLine_) : startLine_;
    GridSlot slot = {.distance = safe + kClearMetres};
    std::size_t tries = 0;
    do {
        const double wanted = slot.distance - kClearMetres + kGridSetbackMetres;
        slot = gridSlot(track, findSafeLine(track, world_.setup(car), 1, wanted).value_or(grid), 0, 1);
    } while (isTaken(slot) && ++tries < 2 * racers_.size());
    racer.place(slot, racer.standing.progress + slot.distance - racer.standing.place.distance,
                paceOf(settings_, car, 0));
}

void Race::judgeDuel() {
    std::array<Duellist, 2> cars;
    for (std::size_t car = 0; car < cars.size(); ++car) {
        const Racer& racer = racers_[car];
        cars[car] = {racer.standing.progress, racer.isOut(), racer.secondsOut(), world_.state(car).wheelsOnRoad() >= 2};
    }
    const bool closed = world_.track().closed;
    const std::optional<Point> point =
        decidePoint(cars, settings_.leadMetres, closed ? std::nullopt : std::optional(finishLine() - startLine_));
    if (!point) {
        return;
    }
    lastPoint_ = point;
    constexpr double kWorthRacingMetres = 100.0;
    const double place = racers_[point->winner.value_or(lead() < 0.0 ? 1 : 0)].safeDistance();
    const bool again = point->reason == PointReason::Finish || (!closed && place > finishLine() - kWorthRacingMetres);
    nextRoundAt_ = again ? startLine_ : place;
    if (point->winner && ++racers_[*point->winner].standing.points >= settings_.pointsToWin) {
        winner_ = point->winner;
        enter(RacePhase::Finished, kRollOnSeconds);
    } else {
        enter(RacePhase::PointScored, kPointShownSeconds);
    }
}

void Race::startNextRound() {
    ++round_;
    double line = nextRoundAt_;
    for (std::size_t car = 0; car < racers_.size() && line != startLine_; ++car) {
        line = findSafeLine(world_.track(), world_.setup(car), racers_.size(), line).value_or(startLine_);
    }
    lineUp(line, std::min(kRestartSeconds, settings_.countdownSeconds));
}

const Standing& Race::standing(std::size_t car) const {
    return racers_[car].standing;
}

CarState Race::interpolatedCar(std::size_t car, double share) const {
    const bool atRest = phase_ == RacePhase::Finished && phaseStepsLeft_ == 0;
    return atRest ? world_.state(car) : between(racers_[car].previous(), world_.state(car), share);
}

double Race::countdown() const {
    return phase_ == RacePhase::Countdown ? static_cast<double>(phaseStepsLeft_) * kTimeStep : 0.0;
}

double Race::seconds() const {
    return static_cast<double>(steps_) * kTimeStep;
}

double Race::finishLine() const {
    return world_.track().closed ? startLine_ : world_.track().length() - kRunOffMetres;
}

double Race::lead() const {
    return racers_.size() > 1 ? racers_[0].standing.progress - racers_[1].standing.progress : 0.0;
}

std::optional<Pose> Race::ghost(double share) const {
    const Standing& first = racers_[0].standing;
    if (!bestLap() || settings_.mode != RaceMode::TimeTrial || first.finished) {
        return std::nullopt;
    }
    return bestLap()->poseAt(first.lapSeconds - (1.0 - share) * kTimeStep);
}

const std::optional<Incident>& Race::lastIncident(std::size_t car) const {
    return racers_[car].lastIncident();
}

} // namespace camber
