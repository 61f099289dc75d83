#pragma once

#include "course/branch_map.hpp"
#include "game/race/line_book.hpp"
#include "game/race/traffic.hpp"

#include <map>
#include <memory>

namespace camber {

/// Keeps the robot on a route that passes where its car is. That is the route of its choice, less a branch that it has
/// missed or was set down beyond, and with one that it finds itself on.
class Navigator {
public:
    /// Where a robot with a skill gets its lines. The book must outlive the navigator.
    struct LineSource {
        LineBook& book;
        PointCar atItsLimit;
    };

    /// The map must outlive it. `via` is as in RaceSettings, and `car` is the same in every call.
    Navigator(const BranchMap& map, const PointCar& car, std::span<const std::size_t> via,
              std::optional<LineSource> source);

    /// For a car that has been set down.
    void start(const RoadPlace& place, const PointCar& car);
    /// Call each time step. Returns whether the route has changed.
    bool update(const RoadPlace& place, const PointCar& car);

    /// With no LineSource, there is only the racing line.
    [[nodiscard]] const Lines& lines() const { return plan_->lines; }

    /// The car with its distance and offset measured along the route. It is not `onRoad` if it is out of the way, on
    /// a road that the route does not take.
    [[nodiscard]] Rival onRoute(Rival car) const;

private:
    struct Plan {
        Lines lines = {};
        std::vector<double> gained = {}; ///< m of the lap, from the first station to each.
    };

    void take(const std::vector<std::size_t>& branches, const PointCar& car);
    [[nodiscard]] double gainedSince(const RoadPlace& first, const RoadPlace& place) const;
    [[nodiscard]] bool hasMissed(std::size_t branch, const RoadPlace& place) const;
    /// Whether a place is past where a branch leaves, and not yet well past where it rejoins.
    [[nodiscard]] bool isPassing(std::size_t branch, const RoadPlace& place) const;

    const BranchMap& map_;
    std::optional<LineSource> source_;
    std::vector<std::size_t> chosen_;
    std::vector<std::size_t> taking_; ///< Sorted.
    std::vector<std::size_t> wanted_; ///< Only kept for its memory.
    std::map<std::vector<std::size_t>, std::shared_ptr<const Plan>> plans_;
    std::shared_ptr<const Plan> plan_;
};

} // namespace camber
