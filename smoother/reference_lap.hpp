#pragma once

#include "course/route.hpp"

#include <array>

namespace camber {

/// m/s². Less than the car's brakes give, so one that locks its wheels runs past the bend.
inline constexpr double kSlideDeceleration = 1.05 * kGravity;

/// How a racing car takes a road: what run-off, kerbs and braking boards are laid out for.
[[nodiscard]] Route referenceLapOf(const Track& track);
/// Likewise a branch, which it enters at the speed that it has there on `lap`.
[[nodiscard]] Route referenceRunOf(const Branch& branch, const Route& lap);

/// For the left and the right, and each station: how many metres beyond the road's edge a car comes to rest that
/// slides straight on from the racing line, wherever it lost its grip.
[[nodiscard]] std::array<std::vector<double>, 2> slideReachesOf(const Route& lap);

} // namespace camber
