#pragma once

#include "game/race/race.hpp"
#include "game/view/drive_options.hpp"
#include "game/view/land/landscape.hpp"
#include "game/view/play/drive_recorder.hpp"
#include "trackformat/error.hpp"

#include <functional>

namespace camber {

/// One for each set of keys, and so for each of the first cars.
using PlayerControls = std::array<Controls, 2>;

/// A race run against real time. It cuts frames of any length into the race's fixed steps, and keeps the best lap
/// and the record of the drive.
class Session {
public:
    /// Throws Error if the road has no room for the grid. `known` saves making a landscape, if it is the track's.
    /// The opponents take `opponentCars` in turn, if there are any.
    Session(const std::shared_ptr<const Track>& track, const CarSpec& car, DriveOptions options,
            const std::shared_ptr<const Landscape>& known = {}, std::span<const CarSpec> opponentCars = {});

    /// Calls `afterStep` after each step that falls due.
    void advance(double seconds, const PlayerControls& controls, const std::function<void()>& afterStep = {});
    /// Unless `player` is one of the humans, it is the human who is furthest behind, or else the first car.
    void respawn(std::optional<std::size_t> player);

    [[nodiscard]] const Race& race() const { return race_; }
    [[nodiscard]] const Track& track() const { return race_.world().track(); }
    /// Null in the sky.
    [[nodiscard]] const std::shared_ptr<const Landscape>& landscape() const { return landscape_; }
    [[nodiscard]] const DriveOptions& options() const { return options_; }
    [[nodiscard]] const CarSpec& carSpec() const { return race_.world().setup(0).spec; }
    [[nodiscard]] double carLength() const { return carSpec().body.length; }
    /// Their cars are the first.
    [[nodiscard]] std::size_t humanCount() const { return options_.players - (options_.robot ? 1 : 0); }
    [[nodiscard]] bool isRobot(std::size_t car) const { return race_.settings().entrants[car].robot; }

    /// As they are at this moment, between two steps.
    [[nodiscard]] const std::vector<CarState>& cars() const { return cars_; }
    [[nodiscard]] std::optional<Pose> ghost() const { return race_.ghost(stepShare_); }
    [[nodiscard]] double seconds() const { return (static_cast<double>(steps_) + stepShare_) * kTimeStep; }
    /// Since the race ended, or the last player finished a race over laps, whose robots may drive on.
    [[nodiscard]] std::optional<double> secondsOver() const;
    /// The first car's counts the stored lap too.
    [[nodiscard]] std::optional<double> bestLapSeconds(std::size_t car) const;

    [[nodiscard]] const DriveRecord& record() const { return recorder_.record(); }
    /// What the player should know, and has not been told yet.
    [[nodiscard]] std::vector<Warning> takeWarnings();

private:
    [[nodiscard]] RaceSettings prepare(const Track& track, const CarSpec& car, std::span<const CarSpec> opponentCars);
    [[nodiscard]] bool isOver() const;
    void storeBestLap();
    void blendCars();

    DriveOptions options_;
    std::vector<Warning> warnings_;
    std::filesystem::path lapFile_;
    Race race_;
    std::shared_ptr<const Landscape> landscape_;
    std::uint64_t steps_ = 0;
    std::uint64_t stepsOver_ = 0;
    double stepShare_ = 0.0;
    std::vector<CarState> cars_;
    std::size_t lapsSeen_ = 0;

    DriveRecorder recorder_;
};

} // namespace camber
