#pragma once

#include <optional>

namespace camber {

/// All that a driver can do, whether player, script or robot. On-off keys may be passed as they are.
struct Controls {
    double throttle = 0.0;  ///< 0 to 1.
    double brake = 0.0;     ///< 0 to 1. Held at a standstill, it reverses.
    double steer = 0.0;     ///< -1 (left) to 1 (right).
    double handbrake = 0.0; ///< 0 to 1.
    /// `steer` is the position of a real steering wheel, and so is not eased as a key is.
    bool directSteering = false;
    /// For a manual gearbox, which only `sim` has: the shifts up so far, less those down. Being a running count, it
    /// loses and repeats none, however many time steps fall between two readings. With none the gearbox is automatic.
    std::optional<int> shifts = {};

    bool operator==(const Controls&) const = default;
};

} // namespace camber
