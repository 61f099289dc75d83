#pragma once

#include "game/physics/world.hpp"
#include "game/race/race_settings.hpp"
#include "game/race/standing.hpp"

namespace camber {

enum class RacePhase : std::uint8_t {
    Countdown, ///< The cars are held on the grid: at the start, and briefly after each point.
    Racing,
    PointScored, ///< The cars roll on for a moment while lastPoint() is shown.
    Finished,
};

class Racer;
struct Rival;

/// The rules, over a World.
class Race {
public:
    /// Throws Error if the road has no room for the grid.
    Race(std::shared_ptr<const Track> track, RaceSettings settings);
    ~Race();
    Race(const Race&) = delete;
    Race& operator=(const Race&) = delete;

    /// Advances by kTimeStep. controls[i] drives car i, unless a robot does; those left out are idle.
    void advance(std::span<const Controls> controls = {});

    /// Puts a car back where it last was safe. In a duel that gives the point away.
    void respawn(std::size_t car);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const RaceSettings& settings() const { return settings_; }
    [[nodiscard]] const Standing& standing(std::size_t car) const;

    /// The car `share` of the way from the step before to this one; never blended across a respawn.
    [[nodiscard]] CarState interpolatedCar(std::size_t car, double share) const;

    [[nodiscard]] RacePhase phase() const { return phase_; }
    [[nodiscard]] double countdown() const; ///< Seconds left of RacePhase::Countdown.
    [[nodiscard]] double seconds() const;   ///< Since the first countdown ended.

    [[nodiscard]] double startLine() const { return startLine_; } ///< m along the centre line; see frameAt().
    [[nodiscard]] double finishLine() const;                      ///< The same line, on a closed track.

    [[nodiscard]] double lead() const; ///< m that car 0 is ahead of car 1; negative behind.
    [[nodiscard]] std::optional<Point> lastPoint() const { return lastPoint_; }
    [[nodiscard]] std::optional<std::size_t> winner() const {
        return winner_;
    } ///< Of the duel, or the first to finish.

    /// The first car's best in a time trial, the one in the settings included. Store it when its time falls.
    [[nodiscard]] const std::optional<RecordedLap>& bestLap() const { return recorder_.best(); }
    /// Where the best lap's car was at this point of the first car's lap; `share` as above.
    [[nodiscard]] std::optional<Pose> ghost(double share = 1.0) const;

    /// How and where a car last came to grief.
    [[nodiscard]] const std::optional<Incident>& lastIncident(std::size_t car) const;

private:
    void lineUp(double line, double countdownSeconds);
    void moveCars(std::span<const Controls> controls);
    void judgeTimeTrial();
    void judgeDuel();
    void startNextRound();
    void putBack(std::size_t car);
    void enter(RacePhase phase, double seconds);

    RaceSettings settings_;
    World world_;
    double startLine_;
    std::vector<Racer> racers_;
    std::vector<Controls> controls_;
    std::vector<Rival> rivals_;
    LapRecorder recorder_;
    RacePhase phase_ = RacePhase::Countdown;
    long phaseStepsLeft_ = 0;
    long steps_ = 0;
    int round_ = 0;
    double nextRoundAt_ = 0.0; ///< m along the road.
    std::optional<Point> lastPoint_;
    std::optional<std::size_t> winner_;
};

} // namespace camber
