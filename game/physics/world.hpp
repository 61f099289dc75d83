#pragma once

#include "game/physics/car_spec.hpp"
#include "game/physics/car_state.hpp"
#include "game/physics/collision.hpp"
#include "game/physics/controls.hpp"
#include "trackformat/track.hpp"

#include <memory>
#include <span>

namespace camber {

class Car;
class CollisionSolver;
class CollisionWorld;

/// Where a car starts.
struct Placement {
    Pose footprint = {};             ///< Of the point midway between the tyres' contact patches.
    Vec3 velocity = {0.0, 0.0, 0.0}; ///< m/s; the wheels and the gear are set to match.
};

/// Cars on a track. The same calls give the same state, bit for bit.
class World {
public:
    /// The cars wait at the origin until they are placed. Throws Error if the road is not a grid.
    World(std::shared_ptr<const Track> track, std::span<const CarSetup> cars);
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// A placement at `point`, on a compass `heading`, that leans with the ground if there is any there.
    [[nodiscard]] Placement placementAt(const Vec3& point, double heading) const;
    void place(std::size_t car, const Placement& placement);

    /// Brings a car to rest within so many metres, whatever its controls, until it is placed again.
    void park(std::size_t car, double metres);
    /// From now on, a car has less drag close behind another.
    void allowSlipstreams() { hasSlipstreams_ = true; }

    /// Advances by kTimeStep, with one Controls for each car. Allocates nothing.
    void advance(std::span<const Controls> controls);

    [[nodiscard]] const Track& track() const { return *track_; }
    [[nodiscard]] const CollisionWorld& collisionWorld() const { return *collisionWorld_; }
    [[nodiscard]] std::size_t carCount() const;
    [[nodiscard]] const Car& car(std::size_t car) const;
    [[nodiscard]] const CarSetup& setup(std::size_t car) const;
    [[nodiscard]] const Hull& hull(std::size_t car) const;
    [[nodiscard]] const CarState& state(std::size_t car) const;
    [[nodiscard]] std::span<const Collision> collisions() const;

    /// Of every car's pose and motion.
    [[nodiscard]] std::uint64_t stateHash() const;

private:
    std::shared_ptr<const Track> track_;
    std::unique_ptr<const CollisionWorld> collisionWorld_;
    std::vector<Car> cars_;
    std::unique_ptr<CollisionSolver> solver_;
    bool hasSlipstreams_ = false;
};

} // namespace camber
