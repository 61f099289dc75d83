#pragma once

#include "game/physics/world.hpp"
#include "game/race/race_log.hpp"
#include "game/race/race_settings.hpp"
#include "game/race/standing.hpp"

namespace camber {

/// Cars in a World, under the rules of one kind of race.
class Race {
public:
    /// Throws Error if the road has no room for the grid, or the kind of race is not for so many cars.
    Race(std::shared_ptr<const Track> track, RaceSettings settings);
    ~Race();
    Race(const Race&) = delete;
    Race& operator=(const Race&) = delete;

    /// Advances by kTimeStep. controls[i] drives car i, unless a robot does; those left out are idle.
    void advance(std::span<const Controls> controls = {});

    /// Puts a car back where it last was safe. In a duel that gives the point away.
    void respawn(std::size_t car);

    [[nodiscard]] const World& world() const;
    [[nodiscard]] const RaceSettings& settings() const;
    /// The robots'. They are of use only while the track lives.
    [[nodiscard]] std::shared_ptr<LineBook> lines() const;
    [[nodiscard]] const Standing& standing(std::size_t car) const;

    /// The car `share` of the way from the time step before to this one; never blended across a respawn.
    [[nodiscard]] CarState interpolatedCar(std::size_t car, double share) const;

    [[nodiscard]] RacePhase phase() const;
    [[nodiscard]] double countdown() const; ///< Seconds left of RacePhase::Countdown.
    [[nodiscard]] double seconds() const;   ///< Since the first countdown ended.

    [[nodiscard]] double startLine() const;  ///< m along the centre line; see frameAt().
    [[nodiscard]] double finishLine() const; ///< The same line, on a closed track.

    /// From 1: those that have finished, in that order and any that cut last, and then the rest by how far they have
    /// got.
    [[nodiscard]] std::size_t position(std::size_t car) const;
    /// Passes, crashes, contacts and gaps.
    [[nodiscard]] const RaceLog& log() const;
    [[nodiscard]] double lead() const; ///< m that car 0 is ahead of car 1, cuts aside; negative behind.
    [[nodiscard]] std::optional<Point> lastPoint() const;
    [[nodiscard]] std::optional<std::size_t> winner() const; ///< Of the duel, or the first to finish with no cut.

    /// The first car's best in a time trial, the one in the settings included. Store it when its time falls.
    [[nodiscard]] const std::optional<RecordedLap>& bestLap() const;
    /// Where the best lap's car was at this point of the first car's lap; `share` as above.
    [[nodiscard]] std::optional<Pose> ghost(double share = 1.0) const;

    /// How and where a car last fell, strayed, got stuck or gave up.
    [[nodiscard]] const std::optional<Incident>& lastIncident(std::size_t car) const;

private:
    std::unique_ptr<RaceControl> control_;
    std::unique_ptr<Rules> rules_;
};

} // namespace camber
