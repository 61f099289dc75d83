#pragma once

#include "smoother/checks/steps.hpp"

namespace camber {

// The checks think of a car as a point with 1 g of grip.
inline constexpr float kCheckGravity = 9.81F;  ///< m/s²
inline constexpr float kCheckTopSpeed = 60.0F; ///< m/s

inline constexpr float kKilometresAnHour = 3.6F; ///< In a metre a second.

/// The cosine of 45°, the steepest road that 1 g of grip holds a car on.
inline constexpr float kSteepestHold = 0.7071F;

/// Sets each step's speed: from rest on an open track, and on a flying lap of a closed one.
void planSpeeds(RoadSteps& road);

} // namespace camber
