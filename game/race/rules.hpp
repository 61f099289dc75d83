#pragma once

#include "game/race/race_control.hpp"

namespace camber {

/// What makes one kind of race. Each kind derives from it in a file of its own, of which free_drive_rules.cpp is the
/// shortest, and has a row in race_mode.hpp.
class Rules {
public:
    /// The cars are already on the grid. `control` must outlive it.
    explicit Rules(RaceControl& control) : race_(control) {}
    virtual ~Rules() = default;
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;

    /// After each time step of RacePhase::Racing: counts laps or points, deals with cars that are out, ends the race.
    virtual void judge() = 0;

    [[nodiscard]] virtual TrackLimits trackLimits() const { return TrackLimits::Enforced; }
    /// Before each time step in which the cars move.
    virtual void beforeMove() {}
    /// A driver has asked to be put back, and the car is out.
    virtual void afterGivingUp(std::size_t car) { race_.putBack(car); }
    /// RacePhase::PointScored, which judge() entered, is over.
    virtual void startNextRound() { race_.enter(RacePhase::Racing, 0.0); }

    /// The first car's, if the rules keep one. It is shown as a ghost.
    [[nodiscard]] virtual const std::optional<RecordedLap>& bestLap() const {
        static const std::optional<RecordedLap> none;
        return none;
    }

protected:
    [[nodiscard]] RaceControl& race() const { return race_; }

private:
    RaceControl& race_;
};

} // namespace camber
