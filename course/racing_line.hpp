#pragma once

#include "course/route.hpp"

namespace camber {

/// Lays a line whose curvature changes as evenly as the road allows, `margin` metres inside its edges. It keeps to
/// the middle through stunts, and goes straight over gaps.
void layRacingLine(Route& route, double margin);

enum class Lane : std::uint8_t { Racing, Left, Right };

[[nodiscard]] constexpr std::size_t indexOf(Lane lane) {
    return static_cast<std::size_t>(lane);
}

/// Lays a route's line anew within one half of its bounds, `gap` metres from the other half. The bounds stay.
void layLane(Route& route, Lane lane, double gap);

/// After the offsets have changed: holds them to their bounds, and measures the line anew.
void settleLine(Route& route);

} // namespace camber
