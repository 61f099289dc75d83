#pragma once

#include "game/race/follower.hpp"
#include "game/race/grid_slot.hpp"
#include "game/race/robot.hpp"
#include "game/race/standing.hpp"

namespace camber {

/// One car in a race: where it has got to, and whether it has come to grief.
class Racer {
public:
    /// The world must outlive it.
    Racer(World& world, std::size_t car, const RaceSettings& settings);

    /// Sets the car down at rest, `progress` metres past the start line. A robot will drive at `pace`.
    void place(const GridSlot& slot, double progress, double pace);

    [[nodiscard]] Rival asRival() const;
    /// The robot's controls, or else the player's.
    [[nodiscard]] Controls choose(const Controls& player, std::span<const Rival> cars);

    /// Call after each step of the world, with the controls that it was given.
    void watch(const Controls& controls);
    /// Ends a lap if the step took the car to `progress`. Returns whether it did.
    bool endLapAt(double progress);
    void recordIncident(IncidentKind kind);

    [[nodiscard]] bool isOut() const { return out_; } ///< It has had an incident since it was set down.
    [[nodiscard]] double secondsOut() const { return secondsOut_; }
    [[nodiscard]] double safeDistance() const { return safe_.place.distance; } ///< m along the centre line.
    [[nodiscard]] const std::optional<Incident>& lastIncident() const { return lastIncident_; }
    [[nodiscard]] const CarState& previous() const { return previous_; }

    Standing standing;

private:
    [[nodiscard]] bool hasStrayed() const;
    [[nodiscard]] bool isStuck(const Controls& controls);
    void rejoin();

    World& world_;
    std::size_t car_;
    bool roaming_; ///< Nobody will put it back, so only a fall counts, and it carries on from wherever it lands.
    std::optional<Robot> robot_;
    Follower follower_;
    CarState previous_;
    double rank_ = 0.0;
    double gained_ = 0.0; ///< m in the last step.
    Incident safe_;       ///< Where an incident would be said to have begun.
    std::optional<Incident> lastIncident_;
    bool out_ = false;
    double secondsOut_ = 0.0;
    double secondsStuck_ = 0.0;
    double farthest_ = 0.0; ///< m of progress.
    double secondsSinceFarthest_ = 0.0;
};

} // namespace camber
