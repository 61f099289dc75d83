#pragma once

namespace camber {

inline constexpr double kGravity = 9.81; ///< m/s², along -y.
inline constexpr double kKmhPerMetreASecond = 3.6;

} // namespace camber
