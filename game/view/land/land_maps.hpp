#pragma once

#include "trackformat/textures/textures.hpp"

#include <glm/vec3.hpp>

namespace camber {

/// Every map repeats a whole number of times in this distance; see ground.vert.
inline constexpr double kCommonRepeatMetres = 12'288.0;

// These hold shares from 0 to 1 and not colours, so they serve any palette. They repeat both ways, and each is painted
// once, at the first call.

/// A few kilometres of farmland. Red: how ripe a field is. Green: hedges. Blue: where woods come first. Alpha: the
/// light and shade of gullies that are too small for the land's mesh.
[[nodiscard]] const Texture& countryMap();

/// A couple of hundred metres of meadow. Red: dry patches. Green: tussocks. Blue: the crowns of a wood.
[[nodiscard]] const Texture& meadowMap();

/// Whether ground.frag paints a wood at a place in the layout, where GroundVertex::woods is as given.
[[nodiscard]] bool isWooded(const glm::dvec3& place, float woods);

} // namespace camber
