#pragma once

#include "course/constants.hpp"

#include <cstddef>

namespace camber {

inline constexpr int kTimeStepsPerSecond = 120;
inline constexpr double kTimeStep = 1.0 / kTimeStepsPerSecond; ///< s
inline constexpr double kAirDensity = 1.225;                   ///< kg/m³

/// Wheels come in this order: front left, front right, back left, back right.
inline constexpr std::size_t kWheelCount = 4;

[[nodiscard]] constexpr bool isFrontWheel(std::size_t wheel) {
    return wheel < 2;
}

[[nodiscard]] constexpr bool isLeftWheel(std::size_t wheel) {
    return wheel % 2 == 0;
}

} // namespace camber
