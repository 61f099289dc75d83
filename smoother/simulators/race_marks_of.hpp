#pragma once

#include "trackformat/exports/race_marks.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// A track with no timing lines gets the start and the grid that a race would find, and a lap three sectors.
[[nodiscard]] RaceMarks raceMarksOf(const Track& track);

/// The ideal lap alone.
[[nodiscard]] DrivingLine racingLineOf(const Track& track);

} // namespace camber
