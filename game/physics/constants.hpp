#pragma once

#include <cstddef>

namespace camber {

inline constexpr int kStepsPerSecond = 120;
inline constexpr double kStepSeconds = 1.0 / kStepsPerSecond;
inline constexpr double kGravity = 9.81;     ///< m/s², along -y.
inline constexpr double kAirDensity = 1.225; ///< kg/m³
inline constexpr double kKmhPerMetreASecond = 3.6;
inline constexpr double kBoostAcceleration = 8.0; ///< m/s², with all four wheels on a pad.

/// Wheels come in this order: front left, front right, back left, back right.
inline constexpr std::size_t kWheelCount = 4;

[[nodiscard]] constexpr bool isFrontWheel(std::size_t wheel) {
    return wheel < 2;
}

[[nodiscard]] constexpr bool isLeftWheel(std::size_t wheel) {
    return wheel % 2 == 0;
}

} // namespace camber
