#pragma once

#include "game/physics/pose.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace camber {

/// So that a step needs no memory of its own, a hull has at most this many points.
inline constexpr std::size_t kMaxHullPoints = 64;
inline constexpr std::size_t kMaxHullEdges = 3 * kMaxHullPoints;
inline constexpr std::size_t kMaxHullFaces = 2 * kMaxHullPoints;

struct HullFace {
    Vec3 normal = {0.0, 1.0, 0.0};         ///< Unit length, outward.
    double offset = 0.0;                   ///< m; the plane is dot(normal, point) = offset.
    std::vector<std::size_t> corners = {}; ///< Into Hull::points, counter-clockwise seen from outside.
};

struct HullEdge {
    std::array<std::size_t, 2> ends = {};  ///< Into Hull::points.
    std::array<std::size_t, 2> faces = {}; ///< Into Hull::faces: the two that meet here.
};

/// A convex shape in a car's own frame, in metres.
struct Hull {
    std::vector<Vec3> points = {};
    std::vector<HullEdge> edges = {};
    std::vector<HullFace> faces = {};
    double radius = 0.0; ///< m, from the origin to the farthest point.
};

/// Each face lists its corners counter-clockwise seen from outside.
[[nodiscard]] Hull makeHull(std::vector<Vec3> points, const std::vector<std::vector<std::size_t>>& faces);
[[nodiscard]] Hull boxHull(const Vec3& low, const Vec3& high);

} // namespace camber
