#pragma once

namespace camber {

inline constexpr double kGravity = 9.81; ///< m/s², along -y.
inline constexpr double kKmhPerMetreASecond = 3.6;
inline constexpr double kBoostAcceleration = 8.0; ///< m/s², with all four wheels on a pad.

} // namespace camber
