#pragma once

#include "trackformat/location.hpp"

#include <glm/vec2.hpp>

#include <optional>
#include <vector>

namespace camber {

/// Where heights are wanted.
struct ElevationSite {
    std::vector<glm::dvec2> road = {
        {0.0, 0.0}};                       ///< The corners' x and z, in order; a lap repeats its first. Not empty.
    std::optional<Location> location = {}; ///< Of x = 0, z = 0.
};

/// What may follow an elevation file's name, for what the file itself does not say.
struct ElevationOptions {
    // A picture's place and size.
    std::optional<double> width = {}; ///< m from its left edge to its right.
    std::optional<double> low = {};   ///< m; the height of black.
    std::optional<double> high = {};  ///< m; the height of white.
    std::optional<double> east = {};  ///< m; of its middle.
    std::optional<double> north = {}; ///< m

    std::optional<double> unit = {}; ///< m in a unit of a GeoTIFF's or a grid's heights. Overrules the file's own.

    bool operator==(const ElevationOptions&) const = default;
};

} // namespace camber
