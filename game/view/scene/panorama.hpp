#pragma once

#include "trackformat/textures/textures.hpp"
#include "trackformat/trackside.hpp"

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <optional>

namespace camber {

/// The theme of the land below; none above the clouds.
using Backdrop = std::optional<LandTheme>;

/// All that lies beyond the track, in one picture: sky, sun, clouds and far ranges. One look-up a pixel is all
/// that a software renderer can afford for the backdrop. Each is painted once, at its first call.
[[nodiscard]] const Texture& panorama(Backdrop backdrop);

/// Where a point of the panorama lies. u runs from straight down to straight up, and v once round, from the sun.
[[nodiscard]] glm::vec3 panoramaDirection(Backdrop backdrop, glm::vec2 uv);

} // namespace camber
