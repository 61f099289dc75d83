#include "game/race/race.hpp"

#include "game/race/race_order.hpp"
#include "game/race/rules.hpp"

#include <utility>

namespace camber {

Race::Race(std::shared_ptr<const Track> track, RaceSettings settings)
    : control_(std::make_unique<RaceControl>(std::move(track), std::move(settings))),
      rules_(infoOf(control_->settings().mode).makeRules(*control_)) {}

Race::~Race() = default;

void Race::advance(std::span<const Controls> controls) {
    const bool timeIsUp = control_->runPhaseClock();
    const auto moveCars = [&] {
        rules_->beforeMove();
        control_->moveCars(controls, rules_->trackLimits());
    };
    switch (phase()) {
    case RacePhase::Countdown:
        if (timeIsUp) {
            control_->enter(RacePhase::Racing, 0.0);
        }
        break;
    case RacePhase::Racing:
        moveCars();
        rules_->judge();
        break;
    case RacePhase::PointScored:
        timeIsUp ? rules_->startNextRound() : moveCars();
        break;
    case RacePhase::Finished:
        if (!timeIsUp) {
            moveCars();
        }
        break;
    }
}

void Race::respawn(std::size_t car) {
    if (phase() == RacePhase::Racing && !standing(car).finished) {
        control_->racer(car).recordIncident(IncidentKind::GaveUp);
        rules_->afterGivingUp(car);
    }
}

const World& Race::world() const {
    return control_->world();
}

const RaceSettings& Race::settings() const {
    return control_->settings();
}

std::shared_ptr<LineBook> Race::lines() const {
    return control_->lines();
}

const Standing& Race::standing(std::size_t car) const {
    return control_->racer(car).standing;
}

CarState Race::interpolatedCar(std::size_t car, double share) const {
    const bool atRest = phase() == RacePhase::Finished && control_->phaseSecondsLeft() == 0.0;
    return atRest ? world().state(car) : between(control_->racer(car).previous(), world().state(car), share);
}

RacePhase Race::phase() const {
    return control_->phase();
}

double Race::countdown() const {
    return phase() == RacePhase::Countdown ? control_->phaseSecondsLeft() : 0.0;
}

double Race::seconds() const {
    return control_->seconds();
}

double Race::startLine() const {
    return control_->startLine();
}

double Race::finishLine() const {
    return control_->finishLine();
}

std::size_t Race::position(std::size_t car) const {
    std::size_t ahead = 0;
    for (std::size_t other = 0; other < world().carCount(); ++other) {
        // Of two that are level, the one that is listed first is ahead.
        const bool isAhead = other < car ? !isPlacedAhead(standing(car), standing(other))
                                         : isPlacedAhead(standing(other), standing(car));
        ahead += isAhead ? 1 : 0;
    }
    return ahead + 1;
}

const RaceLog& Race::log() const {
    return control_->log();
}

double Race::lead() const {
    return world().carCount() > 1 ? standing(0).fairProgress() - standing(1).fairProgress() : 0.0;
}

std::optional<Point> Race::lastPoint() const {
    return control_->lastPoint;
}

std::optional<std::size_t> Race::winner() const {
    return control_->winner;
}

const std::optional<RecordedLap>& Race::bestLap() const {
    return rules_->bestLap();
}

std::optional<Pose> Race::ghost(double share) const {
    if (!bestLap() || standing(0).finished) {
        return std::nullopt;
    }
    return bestLap()->poseAt(standing(0).lapSeconds - (1.0 - share) * kTimeStep);
}

const std::optional<Incident>& Race::lastIncident(std::size_t car) const {
    return control_->racer(car).lastIncident();
}

} // namespace camber
