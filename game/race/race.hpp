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

/// The rules, over a World.
class Race {
public:
    /// Throws Error if the road has no room for the grid.
    Race(std::shared_ptr<const Track> track, RaceSettings settings);
    ~Race();
    Race(const Race&) = delete;
    Race& operator=(const Race&) = delete;

    /// Advances by kStepSeconds. controls[i] drives car i, unless a robot does; those left out are idle.
    void step(std::span<const Controls> controls = {});

    /// Puts a car back where it last was safe. In a duel that gives the point away.
    void respawn(std::size_t car);

    [[nodiscard]] const World& world() const;
    [[nodiscard]] const RaceSettings& settings() const;
    [[nodiscard]] const Standing& standing(std::size_t car) const;

    /// The car `share` of the way from the step before to this one; never blended across a respawn.
    [[nodiscard]] CarState carBetweenSteps(std::size_t car, double share) const;

    [[nodiscard]] RacePhase phase() const;
    [[nodiscard]] double countdown() const; ///< Seconds left of RacePhase::Countdown.
    [[nodiscard]] double seconds() const;   ///< Since the first countdown ended.

    [[nodiscard]] double startLine() const;  ///< m along the centre line; see frameAt().
    [[nodiscard]] double finishLine() const; ///< The same line, on a closed track.

    [[nodiscard]] double lead() const; ///< m that car 0 is ahead of car 1; negative behind.
    [[nodiscard]] std::optional<Point> lastPoint() const;
    [[nodiscard]] std::optional<std::size_t> winner() const; ///< Of the duel, or the first to finish.

    /// The first car's best in a time trial, the one in the settings included. Store it when its time falls.
    [[nodiscard]] const std::optional<RecordedLap>& bestLap() const;
    /// Where the best lap's car was at this point of the first car's lap; `share` as above.
    [[nodiscard]] std::optional<Pose> ghost(double share = 1.0) const;
};

} // namespace camber
