#pragma once

#include "game/physics/collision_world.hpp"
#include "game/physics/controls.hpp"
#include "game/race/follower.hpp"
#include "game/race/standing.hpp"

namespace camber {

/// What puts a car out.
enum class TrackLimits : std::uint8_t {
    Enforced,  ///< Falling, or lying stuck; straying to another part of the road in the sky; getting lost on land.
    FallsOnly, ///< Nobody will put it back, so it carries on from whatever road it lands on.
};

/// Whether a car is in the air well below its piece of road, or is a drifter that has tipped off.
[[nodiscard]] bool hasFallen(const CarState& car, const Follower& follower);

/// Whether a piece of road has air under it, on land: it is a bridge, a stunt or a gap.
[[nodiscard]] bool isAloft(const Track& track, const RoadPlace& place);

/// Whether a car has dropped off the rim of the land.
[[nodiscard]] bool isBelowTheWorld(const CarState& car, const CollisionWorld& world);

/// Whether a car is far from every piece of road.
[[nodiscard]] bool isLost(const CarState& car, const CollisionWorld& world);

/// Whether a car is on some other piece of road than the one that it was following.
[[nodiscard]] bool hasStrayed(const CarState& car, const Follower& follower);

/// Whether a car is on its side or its roof, on ground that faces `up`.
[[nodiscard]] bool isOverturned(const CarState& car, const Vec3& up);

/// Tells when a car has been unable to move on for too long. A parked car is not stuck.
class StuckTimer {
public:
    /// `progress` is in m. A robot is also stuck when it moves but gains no ground.
    StuckTimer(double progress, bool robot) : farthest_(progress), robot_(robot) {}

    /// Call after each time step. Returns whether the car is stuck.
    [[nodiscard]] bool update(const CarState& car, const Controls& controls, const Standing& standing);

private:
    double farthest_; ///< m of progress.
    bool robot_;
    double secondsStuck_ = 0.0;
    double secondsSinceFarthest_ = 0.0;
};

} // namespace camber
