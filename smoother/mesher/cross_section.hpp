// The shapes that are swept along the road, as data. Each is given for the right-hand side, and mirrored for the left.
#pragma once

#include "trackformat/material.hpp"

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace camber::mesher {

/// A vertex of a cross-section. It starts from one of the road's, and moves by each offset in turn.
struct SectionPoint {
    int column = 0;             ///< Which of the row's vertices, counted inward from the edge.
    float up = 0.0F;            ///< m
    float outward = 0.0F;       ///< m, square to the centre line.
    float inward = 0.0F;        ///< m toward the row's next vertex, so that it stays on the road where rows fan out.
    float normalOutward = 0.0F; ///< With `normalUp`, of unit length.
    float normalUp = 0.0F;
    float u = 0.0F; ///< Of the texture.
};

/// Whose normal is "up". They differ where the road twists.
enum class SectionUp : std::uint8_t { OfEdge, OfCentreLine };

struct CrossSection {
    Material material = Material::Wall;
    std::vector<SectionPoint> points = {}; ///< Clockwise round the solid, as the driver sees them.
    std::vector<std::uint32_t> faces = {}; ///< The points that a face joins to their next.
    std::vector<std::uint32_t> cap = {};   ///< None, or the four points that outline an end.
    SectionUp up = SectionUp::OfEdge;
    /// Drawn at every row, so that it follows the road exactly. What is only looked at needs just the key rows.
    bool solid = false;
    /// Limits how far below the road a point lies, so that the shape suits a narrow road.
    float maxDepthPerHalfWidth = std::numeric_limits<float>::infinity();
    float maxInwardShare = 1.0F; ///< Likewise for `inward`: of the way to the next vertex.
    float endInwardShare = 1.0F; ///< Of `inward` that is left at a stretch's ends, which tapers it.
    /// m along the road in which v gains 1, from a stretch's start. Left out, v is the road's own.
    std::optional<double> textureRepeat = {};
};

} // namespace camber::mesher
