#pragma once

#include "trackformat/layout.hpp"

namespace camber::test {

/// By turns a circuit, a mountain road, a kart track and a street course. Widths from 2 m, every surface, banks to
/// 40°, hills, radii, walls and levels 1 to 6 are mixed in, a little in some layouts and a lot in others.
[[nodiscard]] Layout randomLayout(unsigned seed);

} // namespace camber::test
