#pragma once

#include "trackformat/error.hpp"
#include "trackformat/exports/package.hpp"
#include "trackformat/exports/race_marks.hpp"
#include "trackformat/exports/supertuxkart/kart_course.hpp"
#include "trackformat/track.hpp"

namespace camber::stk {

/// The level that karts need of this road. Throws an Error that names what the game cannot hold.
[[nodiscard]] int levelFor(const Track& road);

/// All of a track's folder. Warns of what is left out or changed. Throws Error.
[[nodiscard]] std::vector<PackedFile> filesOf(const Track& track, const RaceMarks& marks, const KartCourse& course,
                                              const std::string& id, std::vector<Warning>& warnings);

} // namespace camber::stk
