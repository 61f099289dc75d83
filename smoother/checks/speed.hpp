#pragma once

#include "smoother/checks/segments.hpp"

namespace camber {

// The checks think of a car as a point with 1 g of grip.
inline constexpr float kCheckGravity = 9.81F;  ///< m/s²
inline constexpr float kCheckTopSpeed = 60.0F; ///< m/s

inline constexpr float kKilometresAnHour = 3.6F; ///< In a metre a second.

/// The cosine of 45°, the steepest road that 1 g of grip holds a car on.
inline constexpr float kSteepestHold = 0.7071F;

/// Sets each segment's speed: from rest on an open track, and on a flying lap of a closed one.
void planSpeeds(SegmentedRoad& road);

} // namespace camber
