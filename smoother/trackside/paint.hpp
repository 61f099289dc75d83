// Paint on a road. A spot is x metres to the right of the centre line, and y metres along it.
#pragma once

#include "smoother/mesh_builder.hpp"
#include "trackformat/track.hpp"

#include <span>

namespace camber::trackside {

/// Paint lies this far over the road: just over a kerb.
inline constexpr double kPaintLiftMetres = 0.025;

/// Fills a convex outline, which may run either way round. The paint is cut to the road's own triangles, so it follows
/// them exactly and stops at edges, ends and gaps. On a lap it carries on across the first corner.
void paintPatch(MeshBuilder& paint, const Track& road, std::span<const glm::dvec2> outline,
                Material material = Material::Paint);

/// A line `width` metres wide from one spot to another, with square ends.
void paintStrip(MeshBuilder& paint, const Track& road, const glm::dvec2& from, const glm::dvec2& to, double width,
                Material material = Material::Paint);

/// A line from edge to edge.
void paintAcross(MeshBuilder& paint, const Track& road, double distance, double width);

/// The grid's slots, the start line, the sector lines and a stage's finish. The track must have its timing lines.
void paintTimingLines(MeshBuilder& paint, const Track& track);

} // namespace camber::trackside
