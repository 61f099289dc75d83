#pragma once

#include "trackformat/textures/textures.hpp"

namespace camber {

// These hold shares from 0 to 1 and not colours, so they serve any palette. They repeat both ways, and each is painted
// once, at the first call.

/// A few kilometres of farmland. Red: how ripe a field is. Green: hedges. Blue: where woods come first. Alpha: the
/// light and shade of gullies that are too small for the land's mesh.
[[nodiscard]] const Texture& countryMap();

/// A couple of hundred metres of meadow. Red: dry patches. Green: tussocks. Blue: the crowns of a wood.
[[nodiscard]] const Texture& meadowMap();

} // namespace camber
