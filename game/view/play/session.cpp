#include "game/view/play/session.hpp"

#include "game/files/lap_file.hpp"
#include "game/race/lap_problem.hpp"
#include "trackformat/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace camber {
namespace {

constexpr double kOpponentPace = 0.93; ///< At its own full pace, few people could beat the robot.
constexpr double kSkillSpread = 0.2;   ///< From the best robot of a race to the worst.

/// The players start at the back. The worst robot has the pole, so that the robots too have someone to pass.
void arrangeLapRace(RaceSettings& settings, const DriveOptions& options) {
    const std::size_t cars = settings.entrants.size();
    for (std::size_t car = 0; car < cars; ++car) {
        settings.gridOrder.push_back(cars - 1 - car);
    }
    const std::size_t best = options.players - (options.robot ? 1 : 0);
    for (std::size_t car = best; car < cars; ++car) {
        const double share = static_cast<double>(car - best) / std::max(static_cast<double>(cars - best) - 1.0, 1.0);
        settings.entrants[car].pace = 1.0;
        settings.entrants[car].skill = std::max(options.skill - kSkillSpread * share, 0.0);
    }
}

} // namespace

Session::Session(const std::shared_ptr<const Track>& track, const CarSpec& car, DriveOptions options,
                 const std::shared_ptr<const Landscape>& known, std::span<const CarSpec> opponentCars)
    : options_(std::move(options)), race_(track, prepare(*track, car, opponentCars)),
      landscape_(known && known->track() == track ? known : landscapeOf(track)), cars_(race_.world().carCount()) {
    blendCars();
}

RaceSettings Session::prepare(const Track& track, const CarSpec& car, std::span<const CarSpec> opponentCars) {
    CarSetup setup{car, options_.handling, options_.aids};
    setup.spec.gearbox.drive = options_.drive.value_or(car.gearbox.drive);
    RaceSettings settings{.mode = options_.mode.value_or(options_.players == 2 ? RaceMode::Duel : RaceMode::TimeTrial),
                          .entrants = std::vector<Entrant>(options_.players + options_.opponents, Entrant{setup}),
                          .startAt = options_.startDistance,
                          .laps = options_.laps,
                          .leadMetres = options_.leadMetres,
                          .pointsToWin = options_.pointsToWin,
                          .via = options_.via,
                          .lines = options_.lines};
    for (std::size_t robot = humanCount(); robot < settings.entrants.size(); ++robot) {
        settings.entrants[robot].robot = true;
        settings.entrants[robot].pace = humanCount() > 0 ? kOpponentPace : 1.0;
    }
    for (int opponent = 0; opponent < options_.opponents && !opponentCars.empty(); ++opponent) {
        settings.entrants[options_.players + opponent].car.spec = opponentCars[opponent % opponentCars.size()];
    }
    if (settings.mode == RaceMode::Laps) {
        arrangeLapRace(settings, options_);
    } else if (settings.mode == RaceMode::Duel && settings.entrants.size() == 2) {
        settings.gridOrder = {1, 0}; // Player 1 has the right of the road, as of the keyboard.
    }
    if (!options_.countdown) {
        settings.countdownSeconds = 0.0;
    }

    if (const std::optional<LapProblem> stunt =
            options_.handling == Handling::Drifter ? findStunt(track) : std::nullopt) {
        warnings_.push_back(
            makeWarning("drifter-stunt", fmt::format("at {:.0f} m, {}", stunt->distance, stunt->reason), {}));
    }

    // Only a lone player's laps against the clock are records.
    if (settings.mode == RaceMode::TimeTrial && settings.entrants.size() == 1 && !options_.robot &&
        !options_.lapFolder.empty()) {
        lapFile_ = options_.lapFolder / lapFileName(track, setup);
        try {
            settings.bestLap = findBestLap(options_.lapFolder, track, setup);
        } catch (const Error& error) {
            warnings_.push_back(makeWarning("lap-damaged", "the stored best lap cannot be read",
                                            "your next lap will replace it", error.place()));
        }
    }
    return settings;
}

void Session::advance(double seconds, const PlayerControls& controls, const std::function<void()>& afterStep) {
    for (stepShare_ += seconds / kTimeStep; stepShare_ >= 1.0; stepShare_ -= 1.0) {
        race_.advance(std::span(controls).first(std::min(controls.size(), cars_.size())));
        ++steps_;
        stepsOver_ += isOver() ? 1 : 0;
        recorder_.note(race_);
        storeBestLap();
        if (afterStep) {
            afterStep();
        }
    }
    blendCars();
}

bool Session::isOver() const {
    bool playersFinished = race_.settings().mode == RaceMode::Laps;
    for (int player = 0; player < options_.players; ++player) {
        playersFinished = playersFinished && race_.standing(player).finished;
    }
    return playersFinished || race_.phase() == RacePhase::Finished;
}

std::optional<double> Session::secondsOver() const {
    return stepsOver_ > 0 ? std::optional(static_cast<double>(stepsOver_) * kTimeStep) : std::nullopt;
}

void Session::blendCars() {
    for (std::size_t car = 0; car < cars_.size(); ++car) {
        cars_[car] = race_.interpolatedCar(car, stepShare_);
    }
}

void Session::respawn(std::optional<std::size_t> player) {
    std::size_t last = 0;
    for (std::size_t car = 1; car < humanCount(); ++car) {
        last = race_.standing(car).progress < race_.standing(last).progress ? car : last;
    }
    race_.respawn(player && *player < humanCount() ? *player : last);
}

std::optional<double> Session::bestLapSeconds(std::size_t car) const {
    if (const std::optional<RecordedLap>& best = race_.bestLap(); best && car == 0) {
        return best->seconds;
    }
    return race_.standing(car).bestLapSeconds();
}

void Session::storeBestLap() {
    const std::vector<double>& laps = race_.standing(0).laps;
    if (std::exchange(lapsSeen_, laps.size()) == laps.size() || lapFile_.empty()) {
        return;
    }
    const std::optional<RecordedLap>& best = race_.bestLap();
    if (best && best->seconds == laps.back()) {
        try {
            makeFolderFor(lapFile_);
            writeLap(*best, lapFile_);
        } catch (const Error& error) {
            warnings_.push_back(makeWarning("lap-unsaved", fmt::format("the best lap is not stored: {}", error.what()),
                                            {}, error.place()));
        }
    }
}

std::vector<Warning> Session::takeWarnings() {
    return std::exchange(warnings_, {});
}

} // namespace camber
