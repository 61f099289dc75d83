#pragma once

#include "game/physics/controls.hpp"
#include "game/race/follower.hpp"
#include "game/race/standing.hpp"

namespace camber {

/// What puts a car out.
enum class TrackLimits : std::uint8_t {
    Enforced,  ///< Falling, straying to another part of the road, or lying stuck.
    FallsOnly, ///< Nobody will put it back, so it carries on from whatever road it lands on.
};

/// Whether a car is in the air well below its piece of road, or is a drifter that has tipped off.
[[nodiscard]] bool hasFallen(const CarState& car, const Follower& follower);

/// Whether a car is on some other piece of road than the one that it was following.
[[nodiscard]] bool hasStrayed(const CarState& car, const Follower& follower);

/// Whether a car is on its side or its roof, as its piece of road lies.
[[nodiscard]] bool isOverturned(const CarState& car, const Follower& follower);

/// Tells when a car has been unable to move on for too long. A parked car is not stuck.
class StuckTimer {
public:
    /// `progress` is in m. A robot is also stuck when it moves but gains no ground.
    StuckTimer(double progress, bool robot) : farthest_(progress), robot_(robot) {}

    /// Call after each time step. Returns whether the car is stuck.
    [[nodiscard]] bool update(const CarState& car, const Controls& controls, double progress);

private:
    double farthest_; ///< m of progress.
    bool robot_;
    double secondsStuck_ = 0.0;
    double secondsSinceFarthest_ = 0.0;
};

} // namespace camber
