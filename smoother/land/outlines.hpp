#pragma once

#include "smoother/land/site.hpp"

namespace camber::land {

/// A vertex of the land. Its height is the earthworks' there, unless it is given.
struct LandPoint {
    glm::vec2 position;
    std::optional<float> height = {};
};

/// A line that the land's triangles must have among their edges.
struct Outline {
    std::vector<LandPoint> points;
    std::size_t panel = 0; ///< One that it runs beside, for messages.
};

/// The opening in the land that a tunnel leaves by: the mouth's two feet, then the roof's two edges, in order round it.
using TunnelMouth = std::array<glm::dvec3, 4>;

struct Outlines {
    std::vector<Outline> lines;
    std::vector<TunnelMouth> mouths;
};

/// The edges and ends of road on the ground, with the road's own vertices, so that no crack can open; the shadows of
/// bridges and the walls of tunnels, so that no triangle reaches across one; and the tunnels' mouths.
[[nodiscard]] Outlines outlinesOf(const Site& site);

} // namespace camber::land
