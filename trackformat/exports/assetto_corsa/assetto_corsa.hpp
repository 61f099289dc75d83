#pragma once

#include "trackformat/error.hpp"
#include "trackformat/exports/package.hpp"
#include "trackformat/exports/race_marks.hpp"
#include "trackformat/layout.hpp"
#include "trackformat/track.hpp"

namespace camber::assetto {

/// The level that the game's tyres need of this road. Throws an Error that names what the game cannot hold.
[[nodiscard]] int levelFor(const Track& road);

/// All of a track's folder, the largest last. Warns of what is left out. Throws Error.
[[nodiscard]] std::vector<PackedFile> filesOf(const Layout& layout, const Track& track, const RaceMarks& marks,
                                              const std::string& id, std::vector<Warning>& warnings);

} // namespace camber::assetto
