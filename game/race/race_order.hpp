#pragma once

#include "game/race/standing.hpp"

namespace camber {

/// Of all the laps that it has done.
[[nodiscard]] double raceSecondsOf(const Standing& standing);

/// Whether any of those laps has a cut in it.
[[nodiscard]] bool hasCutALap(const Standing& standing);

/// Those that have finished come first, by their times but with any that cut last, and then the rest by how far they
/// have got.
[[nodiscard]] bool isPlacedAhead(const Standing& standing, const Standing& other);

} // namespace camber
