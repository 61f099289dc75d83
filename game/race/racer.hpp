#pragma once

#include "game/race/excursion.hpp"
#include "game/race/follower.hpp"
#include "game/race/grid_slot.hpp"
#include "game/race/robot.hpp"
#include "game/race/standing.hpp"
#include "game/race/track_limits.hpp"

namespace camber {

/// One car in a race: where it has got to, and whether it is out.
class Racer {
public:
    /// The world, the map and the book must outlive it.
    Racer(World& world, const BranchMap& map, std::size_t car, const RaceSettings& settings, LineBook& book);

    /// Sets the car down at rest, `progress` metres past the start line.
    void place(const GridSlot& slot, double progress);

    /// A careful robot drives a player's car from here on.
    void handOver();

    [[nodiscard]] Rival asRival() const;
    /// The robot's controls, or else the player's, held to any pit lane's limit.
    [[nodiscard]] Controls choose(const Controls& player, std::span<const Rival> cars);

    /// Call after each time step of the world, with the controls that it was given.
    void watch(const Controls& controls, TrackLimits limits);
    /// Ends a lap if the time step took the car to `progress`. Returns whether it did.
    bool endLapAt(double progress);
    /// The same, for a sector that does not end the lap.
    bool endSectorAt(double progress);
    void recordIncident(IncidentKind kind);

    [[nodiscard]] bool isOut() const { return out_; } ///< It has had an incident since it was set down.
    [[nodiscard]] double secondsOut() const { return secondsOut_; }
    /// Where it last had all its wheels on a road.
    [[nodiscard]] const RoadPlace& safePlace() const { return safe_.place; }
    /// m along the lap to there, or to where that branch leaves.
    [[nodiscard]] double safeDistance() const;
    [[nodiscard]] const std::optional<Incident>& lastIncident() const { return lastIncident_; }
    [[nodiscard]] const CarState& previous() const { return previous_; }

    Standing standing;

private:
    /// Returns the metres of the lap gained in the last time step; negative backwards.
    double follow();
    /// Goes over to another road, if the car has done so at a join or from alongside.
    void changeRoad();
    void showPlace();
    /// Since the car passed `progress`, if it has.
    [[nodiscard]] std::optional<double> secondsSince(double progress) const;
    /// Takes up the road under its wheels. Returns the metres that this gains; negative backwards.
    double rejoin(const RoadStep& road);
    void followInTheSky(TrackLimits limits);
    void followOnLand(TrackLimits limits);
    [[nodiscard]] std::optional<IncidentKind> findIncident(const Controls& controls, TrackLimits limits);

    World& world_;
    const BranchMap& map_;
    LineBook& book_;
    std::size_t car_;
    double pace_;
    std::optional<Robot> robot_;
    Follower follower_;
    CarState previous_;
    double rank_ = 0.0;
    double gained_ = 0.0; ///< m in the last time step.
    Incident safe_;       ///< Where an incident would be said to have begun.
    std::optional<Incident> lastIncident_;
    Excursion excursion_;        ///< Since it last had a wheel on the road.
    double cutSoFar_ = 0.0;      ///< m that it has cut in that time; part of Standing::metresCut.
    bool cutJustEnded_ = false;  ///< In the last time step.
    std::size_t lastBranch_ = 0; ///< The road that it is between the noses of, or 0.
    bool out_ = false;
    double secondsOut_ = 0.0;
    StuckTimer stuckTimer_ = {0.0, false};
};

} // namespace camber
