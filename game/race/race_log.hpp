#pragma once

#include "game/physics/collision.hpp"
#include "game/race/standing.hpp"

#include <span>

namespace camber {

enum class RaceEventKind : std::uint8_t {
    Pass,
    Crash, ///< Two cars touched, or one hit something hard.
};

struct RaceEvent {
    RaceEventKind kind = RaceEventKind::Pass;
    std::size_t car = 0;                      ///< The one that passed.
    std::optional<std::size_t> otherCar = {}; ///< None for a crash of one car.
    Vec3 position = {0.0, 0.0, 0.0};          ///< m, from Track::origin.
    double seconds = 0.0;
};

/// What has happened between the cars of a race.
class RaceLog {
public:
    /// `gridOrder` is as in RaceSettings.
    RaceLog(std::size_t cars, std::span<const std::size_t> gridOrder);

    /// Call for each car after each time step, and then noteStep(). `progress` is as in Standing.
    void noteCar(std::size_t car, double progress, const Vec3& position, bool finished, double seconds);
    void noteStep(std::span<const Collision> collisions, double seconds);

    [[nodiscard]] const std::vector<RaceEvent>& events() const { return events_; }
    /// Times that a car has touched another. A scrape that goes on counts once.
    [[nodiscard]] int contactsOf(std::size_t car) const { return cars_[car].contacts; }
    /// Seconds since `ahead` was where `car` is now; 0 if it has not been there.
    [[nodiscard]] double gapBetween(std::size_t car, std::size_t ahead) const;
    /// Seconds from the first of these cars to the last, which are in running order; 0 if the last has not crossed the
    /// start line. It adds up the gaps between neighbours, so a car that is further off never seems nearer.
    [[nodiscard]] double gapAcross(std::span<const std::size_t> cars) const;

private:
    struct Logged {
        double progress = 0.0;
        Vec3 position = {0.0, 0.0, 0.0};
        bool finished = false;
        int contacts = 0;
        std::vector<double> splits = {};      ///< Seconds at each of the evenly spaced marks from the start line.
        std::vector<double> lastTouches = {}; ///< Seconds, for each car after it; in its own place, for the scenery.
        std::vector<bool> leads = {};         ///< For each car after it.
    };

    std::vector<Logged> cars_;
    std::vector<RaceEvent> events_;
};

} // namespace camber
