#pragma once

#include <glm/vec2.hpp>

#include <cstdint>

namespace camber::land {

/// Made-up hills and hollows a few hundred metres across, from about -0.7 to 1. `point` is in metres.
[[nodiscard]] double rollingHillsAt(const glm::dvec2& point, std::uint32_t seed);

/// Made-up ranges with ridges and valleys, a few kilometres across, from about 0 to 1.
[[nodiscard]] double mountainsAt(const glm::dvec2& point, std::uint32_t seed);

/// Made-up mesas, from 0 on the plain to 1 on their flat tops. They widen as `room` goes from 0, for none, to 1.
[[nodiscard]] double mesasAt(const glm::dvec2& point, double room, std::uint32_t seed);

} // namespace camber::land
