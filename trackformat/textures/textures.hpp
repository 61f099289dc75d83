#pragma once

#include "trackformat/mesh.hpp"

#include <cstdint>
#include <vector>

namespace camber {

struct Texture {
    int width = 0;  ///< Texels along u; a power of two.
    int height = 0; ///< Texels along v; a power of two.
    /// Red, green, blue (sRGB) and alpha. The first row is v = 0, as in glTF; OBJ needs 1 - v.
    std::vector<std::uint8_t> rgba = {};

    bool operator==(const Texture&) const = default;
};

/// Paints a material for the texture coordinates that Track describes: u is clamped, v repeats without a seam.
/// Takes some milliseconds, and always gives the same bytes.
[[nodiscard]] Texture makeTexture(Material material);

} // namespace camber
