// Which branches the robot takes.
#pragma once

#include "course/route.hpp"

#include <span>
#include <string>

namespace camber {

// A road that lies across another is in the way between these heights over it, in metres.
inline constexpr double kMountableMetres = 0.15;
inline constexpr double kPassableMetres = 2.0;

/// The branches with these names, as indices into Track::branches. `pit` also names the first pit lane. Throws Error
/// if the track has no such branch, or one lap cannot take them all.
[[nodiscard]] std::vector<std::size_t> branchesNamed(const Track& track, std::span<const std::string> names);

/// `via`, and then each short cut that the car can drive and that saves it time. Of alternatives it takes the one
/// that saves most.
[[nodiscard]] std::vector<std::size_t> chooseBranches(const Track& track, const PointCar& car,
                                                      std::span<const std::size_t> via);

/// Whether the lap lies across a station of a branch, too low to pass under and too high to drive onto.
[[nodiscard]] bool isBlockedByLap(const Track& track, const Route& lap, const Station& station);

/// Adds a branch, unless it or an alternative to it is there already. Returns whether it did.
bool addIfFree(std::vector<std::size_t>& branches, const Track& track, std::size_t branch);

} // namespace camber
