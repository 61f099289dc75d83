#pragma once

#include "trackformat/model.hpp"
#include "trackformat/track.hpp"

namespace camber {

/// A material's picture on this track: the user's own, of any size, or else the built-in one with the track's markings.
/// Never null. Only Material::Fence's own has clear texels, between its wires.
[[nodiscard]] SharedTexture textureOf(const Track& track, Material material);

} // namespace camber
