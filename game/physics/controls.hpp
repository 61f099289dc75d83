#pragma once

namespace camber {

/// All that a driver can do, whether player, script or robot. On-off keys may be passed as they are.
struct Controls {
    double throttle = 0.0;  ///< 0 to 1.
    double brake = 0.0;     ///< 0 to 1. Held at a standstill, it reverses.
    double steer = 0.0;     ///< -1 (left) to 1 (right).
    double handbrake = 0.0; ///< 0 to 1.

    bool operator==(const Controls&) const = default;
};

} // namespace camber
