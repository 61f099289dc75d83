#pragma once

#include "game/race/race_log.hpp"
#include "game/race/racer.hpp"
#include "game/race/starting_grid.hpp"

namespace camber {

/// What every kind of race has, and all that its Rules can do with it.
class RaceControl {
public:
    /// Lines the cars up on the grid. Throws Error as Race does.
    RaceControl(std::shared_ptr<const Track> road, RaceSettings raceSettings);

    [[nodiscard]] const RaceSettings& settings() const { return settings_; }
    [[nodiscard]] const std::shared_ptr<LineBook>& lines() const { return lines_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Track& track() const { return world_.track(); }
    [[nodiscard]] std::size_t carCount() const { return racers_.size(); }
    [[nodiscard]] Racer& racer(std::size_t car) { return racers_[car]; }
    [[nodiscard]] const RaceLog& log() const { return log_; }

    [[nodiscard]] double startLine() const { return grid_.startLine; } ///< m along the centre line.
    [[nodiscard]] double finishLine() const;                           ///< The same line, on a closed track.
    [[nodiscard]] double lapLength() const;                            ///< m of progress.

    [[nodiscard]] RacePhase phase() const { return phase_; }
    [[nodiscard]] double phaseSecondsLeft() const;
    [[nodiscard]] double seconds() const; ///< That the cars have moved for, up to the finish.

    void enter(RacePhase next, double forSeconds);
    /// Ends the race, and lets the cars roll on for a moment.
    void finish();
    /// Sets all the cars down behind a line, which is in m along the centre line.
    void lineUp(double line, double countdownSeconds);
    /// Sets one down where it last was safe, with run-up enough and clear of the others and of any object.
    void putBack(std::size_t car);
    /// The same, if it is out and its fall has been seen, unless it has finished an open track.
    void putBackIfOut(std::size_t car);
    /// Ends the car's sector or lap if it has just crossed a line, and returns whether it ended a lap. It has finished
    /// after the settings' laps, and the first to finish with no cut is the winner.
    bool countLap(std::size_t car);
    /// Takes a car that has finished out of its driver's hands: it laps on, or stops at the end of an open track.
    void retire(std::size_t car);

    /// For Race, each time step. Returns whether the phase's time is up.
    bool runPhaseClock();
    void moveCars(std::span<const Controls> controls, TrackLimits limits);

    std::optional<std::size_t> winner;
    std::optional<Point> lastPoint;

private:
    void lineUp(double line, double countdownSeconds, const std::optional<FreeStart>& firstCar);
    /// Whether anything but this car is in the way.
    [[nodiscard]] bool isTaken(const GridSlot& slot, std::size_t car) const;
    /// At or before a safe place. None if the branch is too short for the run-up.
    [[nodiscard]] std::optional<GridSlot> slotOnBranch(std::size_t car, const RoadPlace& safe) const;
    /// Likewise. Its distance is not taken round again.
    [[nodiscard]] GridSlot slotOnLap(std::size_t car, double safe) const;

    RaceSettings settings_;
    World world_;
    BranchMap map_;
    StartingGrid grid_;
    std::shared_ptr<LineBook> lines_;
    RaceLog log_;
    std::vector<Racer> racers_;
    std::vector<Controls> controls_;
    std::vector<Rival> rivals_;
    RacePhase phase_ = RacePhase::Countdown;
    long phaseTimeStepsLeft_ = 0;
    long timeSteps_ = 0;
};

} // namespace camber
