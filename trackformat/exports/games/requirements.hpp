// What the games ask alike of a track.
#pragma once

#include "trackformat/track.hpp"

#include <string>
#include <string_view>

namespace camber {

/// The nearest name for a track's folder that has at most 32 lower-case letters, digits and underscores.
[[nodiscard]] std::string plainTrackId(std::string_view name);

/// The level at which the road's rows are on average no further apart than this.
[[nodiscard]] int levelForStep(const Track& road, double stepMetres);

/// Throws an Error that names the game and its limit.
void requireNoLongerThan(const Track& road, double maxMetres, std::string_view game);

} // namespace camber
