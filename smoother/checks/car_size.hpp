// The size of the car that the checks imagine: that of a small road car, as all the bundled ones are.
#pragma once

namespace camber {

inline constexpr float kCarWidthMetres = 1.75F;
inline constexpr float kWheelsApartMetres = 1.55F;
inline constexpr float kWheelbaseMetres = 2.4F;
inline constexpr float kBackAxleToBumperMetres = 3.3F;
inline constexpr float kRoofMetres = 1.0F; ///< Of the lowest, pressed right down on its springs and tyres.

} // namespace camber
