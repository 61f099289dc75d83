#pragma once

#include "trackformat/exports/supertuxkart/kart_course.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// `start` is the metres from the first corner to the start line. Throws Error if the karts have no room behind it.
[[nodiscard]] stk::KartCourse kartCourseOf(const Track& track, double start);

} // namespace camber
